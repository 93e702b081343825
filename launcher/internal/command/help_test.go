package command

import (
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/arcade/arcade/games/builtin"
	"github.com/arcade/arcade/launcher/internal/text"
)

func walk(command *cobra.Command, visit func(*cobra.Command)) {
	visit(command)
	for _, sub := range command.Commands() {
		walk(sub, visit)
	}
}

func TestEveryHelpPageFitsAndHasExamples(t *testing.T) {
	m := newMachine(t, builtin.Games()...)
	walk(Root(m.games), func(command *cobra.Command) {
		path := strings.TrimPrefix(command.CommandPath(), "arcade")
		for lang, heading := range map[string]string{"en": "Examples:", "zh": "示例："} {
			page := m.ok(path + " -h --lang " + lang)
			equal(t, m.ok("--lang "+lang+" help "+path), page)
			contains(t, page, heading, "--db PATH")
			for line := range strings.SplitSeq(page, "\n") {
				if text.Width(line) > helpWidth && !strings.HasPrefix(line, "  arcade ") || strings.Contains(line, "%!") {
					t.Errorf("%s in %s: %q", command.CommandPath(), lang, line)
				}
			}
		}
	})
}

func TestTheLaunchersHelpIsAllTranslated(t *testing.T) {
	m := newMachine(t)
	root := Root(m.games)
	for _, command := range append(root.Commands(), root) {
		page := m.ok(strings.TrimPrefix(command.CommandPath(), "arcade") + " --help --lang zh")
		english := []string{command.Short, command.Long, "Usage", "Flags", "flags", "default"}
		for line := range strings.SplitSeq(command.Example, "\n") {
			if strings.HasPrefix(line, "  #") {
				english = append(english, line)
			}
		}
		command.LocalFlags().VisitAll(func(flag *pflag.Flag) { english = append(english, flag.Usage) })
		for _, words := range english {
			if words != "" && strings.Contains(page, words[:min(30, len(words))]) {
				t.Errorf("%s: %q is not translated", command.CommandPath(), words)
			}
		}
	}
}

func TestEveryExampleParses(t *testing.T) {
	m := newMachine(t, builtin.Games()...)
	walk(Root(m.games), func(command *cobra.Command) {
		for line := range strings.SplitSeq(command.Example, "\n") {
			args := strings.Fields(line[:strings.IndexAny(line+">", "<>")])
			if args[0] != "arcade" {
				continue
			}
			target, rest, err := Root(m.games).Find(args[1:])
			if err == nil {
				err = target.ParseFlags(rest)
			}
			if err == nil {
				err = target.ValidateArgs(target.Flags().Args())
			}
			if err != nil {
				t.Errorf("%s: %v", line, err)
			}
		}
	})
}

func TestAGamesHelpComesFromItsDescription(t *testing.T) {
	page := newMachine(t).ok("play climb --help")
	contains(t, page, "Step up to the goal.", "steps to the top, from 1 to 1000 (default 2)", "--route north|south|closed", "one of hill, alp")
	if strings.Contains(page, "given") {
		t.Errorf("a reserved choice is offered:\n%s", page)
	}
}

func TestCompletion(t *testing.T) {
	m := newMachine(t)
	const files, noFiles, inOrder = ":0", ":4", ":36"
	for line, want := range map[string][]string{
		"sc":                  {"scores", noFiles},
		"play ":               {"climb", "bare", noFiles},
		"play climb ":         {noFiles},
		"play climb --ro":     {"--route", "--rope", noFiles},
		"play climb --level ": {"hill", "alp", inOrder},
		"play climb --route ": {"north", "south", "closed", inOrder},
		"play climb --file ":  {files},
		"play --theme ":       {"auto", "dark", "light", "colorblind", "mono", "ascii", "original", inOrder},
		"scores --lang ":      {"en", "zh", inOrder},
		"scores --format ":    {"table", "json", "csv", inOrder},
		"scores b":            {"bare", noFiles},
		"generate ":           {"climb", noFiles},
		"autoplay ":           {"climb", noFiles},
		"analyze ":            {"climb", noFiles},
		"analyze climb ":      {files},
		"import ":             {files},
		"replay --file x c":   {"climb", noFiles},
		"help play ":          {"climb", "bare", noFiles},
		"completion z":        {"zsh", noFiles},
	} {
		got := strings.Fields(m.run("", "__completeNoDesc", strings.Split(line, " ")...).stdout)
		if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
			t.Errorf("%q completes to %q, want %q", line, got, want)
		}
	}
	for _, shell := range []string{"bash", "zsh", "fish", "powershell"} {
		contains(t, m.ok("completion "+shell), shell+" completion", "__complete")
	}
}

func TestHelpTakesAGameAlone(t *testing.T) {
	m := newMachine(t)
	equal(t, m.ok("help climb"), m.ok("help play climb"))
}
