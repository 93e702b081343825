package command

import (
	"context"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/arcade/arcade/launcher/internal/text"
)

var wrongUsage = map[string]string{
	"scors --best":                    "did you mean arcade scores?",
	"climb":                           "did you mean arcade play climb?",
	"clim":                            "did you mean arcade play climb?",
	"version":                         "did you mean arcade --version?",
	"zzzzzz":                          "arcade --help lists them",
	"help nosuch":                     `no command "nosuch"`,
	"help play nosuch":                `no game "nosuch"`,
	"completion":                      "bash, zsh, fish",
	"completion nosuch":               "bash, zsh, fish",
	"games extra":                     `"extra" is one argument too many`,
	"games --format csv":              "--format: expected one of table, json",
	"--lang fr":                       "en or zh",
	"--theme drak":                    "the themes are",
	"--db=":                           "--db: the value is empty",
	"--player=":                       "a player's name",
	"-x":                              "there is no flag -x",
	"---x":                            "there is no flag ---x",
	"--daily":                         "as in arcade play climb --daily",
	"play climbb --goal 3":            "did you mean climb?",
	"play --rope climb":               "--rope goes after a game's name",
	"play --seed 1":                   "--seed goes after a game's name",
	"play climb alp":                  "one argument too many",
	"play climb --levl alp":           "did you mean --level?",
	"play climb --level":              "--level needs a value",
	"play climb --level alps":         "did you mean alp?",
	"play bare --level alp":           "bare has no levels",
	"play climb --goal x":             "from 1 to 1000",
	"play climb --goal 0":             "from 1 to 1000",
	"play climb --goal=":              "from 1 to 1000",
	"play climb --route given":        "one of north, south, closed",
	"play climb --route closed":       "that route is closed",
	"play climb --rope=perhaps":       "true or false",
	"play climb --plain=perhaps":      "true or false",
	"play climb --daily --seed 1":     "--daily and --seed cannot",
	"play climb --daily --goal 3":     "--daily and --goal cannot",
	"play climb --file x --level alp": "--file and --level cannot",
	"play --resume 1 --file x":        "--resume and --file cannot",
	"play --resume 0":                 "not a round's ID",
	"play --number 2":                 "needs --file",
	"play --file x --number 0":        "from 1 up",
	"replay":                          "name a round",
	"replay x":                        "not a round's ID",
	"replay root_test.go":             "try arcade replay --file root_test.go",
	"replay --file x nosuch":          `no game "nosuch"`,
	"scores --best --stats":           "cannot be used together",
	"scores --limit -1":               "from 0 up",
	"scores climp":                    "did you mean climb?",
	"export x":                        "not a round's ID",
	"import":                          "name a file",
	"generate --count 3":              "needs a game; choose from climb",
	"generate bare":                   "no puzzles to generate; choose from climb",
	"generate climb --count 0":        "from 1 up",
	"generate climb --count 1e3":      "from 1 up",
	"autoplay":                        "needs a game; choose from climb",
	"autoplay bare":                   "cannot play itself",
	"autoplay climb --route closed":   "that route is closed",
	"analyze":                         "needs a game; choose from climb",
	"analyze climb":                   "name a file",
	"analyze bare x":                  "no files to analyze; choose from climb",
	"analyze climp x":                 "did you mean climb?",
}

func TestWrongUsageGetsOneLineAndCreatesNothing(t *testing.T) {
	m := newMachine(t)
	for line, message := range wrongUsage {
		m.refuses(statusUsage, message, line)
	}
	if files, _ := os.ReadDir(m.dir); len(files) > 0 {
		t.Errorf("created %v", files)
	}
}

func TestWrongUsageIsExplainedInChinese(t *testing.T) {
	m := newMachine(t)
	t.Setenv("ARCADE_LANG", "zh")
	for line := range wrongUsage {
		r := m.run("", line)
		untranslated := text.IsASCII(strings.TrimSpace(r.stderr)) && !strings.Contains(line, "closed")
		if r.status != statusUsage || untranslated || strings.Contains(r.stderr, "%!") {
			t.Errorf("arcade %s: %+v", line, r)
		}
	}
}

func TestErrorsQuoteLittleAndNoEscapeCodes(t *testing.T) {
	m := newMachine(t)
	for _, input := range []string{"\x1b[2J\n\u009b", strings.Repeat("x", 1<<20)} {
		for _, args := range [][]string{{input}, {"--" + input}, {"-" + input}, {"play", input}, {"games", input}, {"scores", "--limit", input}, {"play", "climb", "--goal", input}} {
			r := m.run("", "", args...)
			if line := strings.TrimSuffix(r.stderr, "\n"); r.status != statusUsage || line != text.Clean(line) || len(line) > 200 {
				t.Errorf("%.30q: status %d, %.300q", args, r.status, r.stderr)
			}
		}
	}
}

func TestFlagBeatsEnvironmentBeatsSettings(t *testing.T) {
	m := newMachine(t)
	equal(t, m.scores("").Player, "ada")
	m.file("settings.toml", "player = \"set\"\nlanguage = \"zh\"\n")
	equal(t, m.scores("").Player, "set")
	contains(t, m.ok("--help"), "用法：")
	t.Setenv("ARCADE_PLAYER", "env")
	t.Setenv("ARCADE_LANG", "en")
	equal(t, m.scores("").Player, "env")
	contains(t, m.ok("--help"), "Usage:")
	equal(t, m.scores("--player flag").Player, "flag")
	contains(t, m.ok("--help --lang=zh"), "用法：")

	m.play("step\nstep\n", "play climb --level hill --db", m.path("other.db"))
	equal(t, m.scores("").Total, 0)
	equal(t, m.scores("--db", m.path("other.db")).Total, 20)

	t.Setenv("ARCADE_THEME", "drak")
	m.refuses(statusUsage, "ARCADE_THEME: there is no theme", "games")
	m.ok("games --theme dark")
}

func TestAFaultySettingIsReportedAndPassedOver(t *testing.T) {
	m := newMachine(t)
	m.file("settings.toml", "\ntheme = \"drak\"\n")
	r := m.run("", "games")
	equal(t, r.status, statusDone)
	contains(t, r.stderr, "line 2")
	contains(t, r.stdout, "climb")
}

func TestAGBKLocaleGetsGBKTextAndUTF8Data(t *testing.T) {
	m := newMachine(t)
	t.Setenv("LC_ALL", "zh_CN.GBK")
	gbk := func(s string) string { s, _ = simplifiedchinese.GBK.NewEncoder().String(s); return s }
	contains(t, m.ok("--help"), gbk("用法："))
	contains(t, m.ok("scores --player", gbk("张三")), gbk("积分：0（张三 的总计）"))
	m.refuses(statusUsage, gbk("没有"), "nosuch")
	equal(t, m.scores("--player", gbk("张三")).Player, "张三")
}

func TestVersion(t *testing.T) {
	m := newMachine(t)
	version = "v1.2.3"
	defer func() { version = "" }()
	equal(t, m.ok("--version"), "arcade v1.2.3\n")
}

func TestGames(t *testing.T) {
	m := newMachine(t)
	equal(t, m.ok("games --lang zh"), "#  ID     游戏  级别\n1  climb  登山  hill, alp\n2  bare   Bare\n")
	equal(t, m.ok("games --format JSON --lang zh"), `[{"id":"climb","name":"Climb","levels":["hill","alp"],"tagline":"Reach the top",`+
		`"options":{"goal":"2","rope":"false","route":"north"},"abilities":["file","generate","analyze","autoplay"]},`+
		`{"id":"bare","name":"Bare","levels":[],"tagline":"","options":{},"abilities":[]}]`+"\n")
}

type brokenWriter struct{ err error }

func (w brokenWriter) Write([]byte) (int, error) {
	return 0, &fs.PathError{Op: "write", Path: "/dev/stdout", Err: w.err}
}

func TestAClosedPipeIsQuietAndAFullDiskIsNot(t *testing.T) {
	m := newMachine(t)
	m.play("step\nstep\n", "play climb --level hill")
	list := m.file("list", "climb 1\n")
	for _, args := range [][]string{
		{"games"}, {"scores"}, {"scores", "--format", "json"}, {"scores", "--format", "csv"}, {"export"}, {"completion", "bash"},
		{"generate", "climb", "--count", "2000000000"}, {"autoplay", "climb"}, {"analyze", list}, {"analyze", list, "--format", "json"},
	} {
		for cause, want := range map[error]int{syscall.EPIPE: statusDone, syscall.ENOSPC: statusFailed} {
			var stderr strings.Builder
			status := m.app("", brokenWriter{cause}, &stderr).run(context.Background(), args)
			if status != want || strings.Count(stderr.String(), "\n") != want {
				t.Errorf("%q into %v: status %d, %q", args, cause, status, stderr.String())
			}
		}
	}
}
