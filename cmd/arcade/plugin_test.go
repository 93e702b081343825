//go:build unix

package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

// stairs is a plug-in that is won in five steps. It notes each run in the file
// "runs". At the third step it carries out the file "fault", if there is one.
const stairs = `#!/bin/sh
echo run >> runs
[ -f greeting ] && . ./greeting
while read -r request; do
  case $request in
  *'"info"'*) echo '{"protocol":1,"id":"stairs","name":"Stairs","controls":[{"name":"step","keys":"space","move":"step"}],"abilities":["hint"]}' ;;
  *'"start"'*) steps=0; echo '{"status":{}}' ;;
  *'"draw"'*) echo '{"notice":"at step '$steps'","grid":{"tiles":[[{"text":'$steps'}]]}}' ;;
  *'"hint"'*) echo '{"moves":["step"]}' ;;
  *'"play"'*)
    statuses= error=
    for move in $(echo "${request#*moves\":}" | tr -c 'a-z\n' ' '); do
      [ "$move" = step ] || { error=',"error":"just step"'; break; }
      steps=$((steps + 1)) status='{}'
      [ $steps = 3 ] && [ -f fault ] && . ./fault
      [ $steps = 5 ] && status='{"phase":"won","points":30}'
      statuses=${statuses:+$statuses,}$status
    done
    echo '{"statuses":['"$statuses"']'"$error"'}' ;;
  esac
done
`

// writeProgram holds up forks, since Linux will not run one that a
// child of another test has inherited open.
func (h *home) writeProgram(name, source string) string {
	must(h, os.MkdirAll(filepath.Dir(h.path(name)), 0o755))
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	must(h, os.WriteFile(h.path(name), []byte(source), 0o755))
	return h.path(name)
}

func homeWithStairs(t *testing.T) *home {
	t.Parallel()
	h := newHome(t)
	h.writeProgram("game/stairs", stairs)
	expect(t, h.run("plugin", "add", "game/stairs"), "Added Stairs", "runs with your rights")
	return h
}

const fiveSteps = "step\nstep\nstep\nstep\nstep\n"

func TestAPluginIsAGameLikeAnyOther(t *testing.T) {
	h := homeWithStairs(t)
	expect(t, h.run("plugin", "list"), "stairs Stairs "+h.path("game/stairs"))
	expect(t, h.try("", "__complete", "play", "sta").stdout, "stairs")
	s := h.start("play", "stairs", "--seed=1").atBoard()
	s.send("  ").see("at step 2").send("u").see("at step 1").quit()
	h.feed("step\nstep\nstep\nstep\n", "play", "--resume=1")
	expect(t, h.run("leaderboard"), "ada 30")
	expect(t, h.run("replay", "1"), "at step 5")

	export := h.run("export")
	expect(t, h.run("plugin", "remove", "stairs"), "Removed stairs")
	if r := h.onlyRound(); r.Game != "stairs" || r.Outcome != "won" || r.Points != 30 || h.run("export") != export {
		t.Errorf("after the removal, the round is %+v", r)
	}
	h.start().atMenu().see("Points: 30").send("q").ends()
	expect(t, h.refused(2, "play", "stairs"), "there is no game")
	expect(t, h.refused(1, "plugin", "remove", "stairs"), "no plug-in")
	h.run("plugin", "add", "game/stairs")
	expect(t, h.run("replay", "1"), "at step 5")
}

func TestOnlyItsOwnRoundsRunAPlugin(t *testing.T) {
	h := homeWithStairs(t)
	h.feed("step\n", "play", "stairs", "--seed=1")
	must(t, os.Remove(h.path("game/runs")))
	for _, line := range []string{"--help", "games --format json", "help play stairs", "help autoplay", "scores", "leaderboard", "plugin list", "play 2048 --seed 1"} {
		h.run(strings.Fields(line)...)
	}
	h.feed("quit\n")
	s := h.start().atMenu()
	for range 20 {
		s.send("\x1b[B")
	}
	s.send("\x1b[F").see("Stairs").quietFor(300 * time.Millisecond)
	s.send("q").ends()
	if _, err := os.Stat(h.path("game/runs")); err == nil {
		t.Error("the plug-in was run")
	}
}

func TestAPluginsFaultEndsOnlyItsRound(t *testing.T) {
	for name, test := range map[string]struct{ fault, want string }{
		"crashing":     {"echo noise >&2; echo 'out of stairs' >&2; exit 3", "(exit status 3); it said: noise | out of stairs"},
		"stack trace":  {"echo 'Error: no step' >&2; yes '    at climb (stairs.js:1)' | head -20 >&2; exit 1", "it said: Error: no step"},
		"overpaying":   {`status='{"phase":"won","points":9000000000000000}'`, "points go from 0 to"},
		"killed":       {"kill -s KILL $$", "signal: killed"},
		"silent":       {"echo thinking >&2; sleep 1000", `did not reply to "play" within 5 seconds; it said: thinking`},
		"endless":      {"while :; do echo again >&2; sleep 1; done", "within 5 seconds"},
		"junk":         {"echo debugging", `"debugging" is not a JSON object`},
		"huge":         {"exec cat /dev/zero", "longer than 16 MiB"},
		"escape codes": {`printf '%s\n' '{"error":"\u001b]0;title\u0007"}'; printf '\033]0;title\007' >&2`, "holds a control character"},
		"miscounting":  {`echo '{"statuses":[]}'`, `0 "statuses" for 1 moves`},
	} {
		t.Run(name, func(t *testing.T) {
			h := homeWithStairs(t)
			h.write("game/fault", test.fault)
			s := h.start("play", "stairs", "--seed=1").atBoard().send("   ")
			r := h.with("ARCADE_DB="+h.path("other.db")).try(fiveSteps, "play", "stairs", "--seed=2")
			if r.status != 1 || strings.Count(r.stderr, "\n") != 1 || strings.Contains(r.stdout+r.stderr, "\x1b") {
				t.Errorf("line mode gave %+v, want status 1 and one line", r)
			}
			expect(t, r.stderr, "plug-in stairs", test.want)
			s.see("plug-in stairs").atMenu().send("q").ends()
			if strings.Contains(s.raw(), "\x1b]0;title") {
				t.Error("an escape code reached the terminal")
			}
			if r := h.onlyRound(); r.Moves != 2 {
				t.Errorf("the round has %d moves, want the 2 before the fault", r.Moves)
			}
			expect(t, h.run("replay", "1"), "at step 2")
		})
	}
}

func TestKeysPressedWhileAPluginHangsDoNotHideItsFault(t *testing.T) {
	h := homeWithStairs(t)
	h.write("game/fault", "echo > hung; sleep 1000")
	s := h.start("play", "stairs", "--seed=1").atBoard().send("   ")
	eventually(t, "the plug-in to hang", func() bool { _, err := os.Stat(h.path("game/hung")); return err == nil })
	s.send("  q").see("did not reply").quietFor(300 * time.Millisecond)
	s.see("did not reply").send("q").ends()
}

func TestAPluginThatCannotStartLosesNothing(t *testing.T) {
	for want, spoil := range map[string]func(h *home){
		"no such file":       func(h *home) { must(h, os.Remove(h.path("game/stairs"))) },
		"not executable":     func(h *home) { must(h, os.Chmod(h.path("game/stairs"), 0o644)) },
		"no interpreter":     func(h *home) { h.writeProgram("game/stairs", "#!/no/such/language\n") },
		"no program":         func(h *home) { h.writeProgram("game/stairs", "\x00\x01") },
		"speaks version 2":   func(h *home) { h.write("game/greeting", `read -r _; echo '{"id":[],"protocol":2}'`) },
		"it said: no module": func(h *home) { h.write("game/greeting", "echo no module >&2; exit 1") },
	} {
		t.Run(want, func(t *testing.T) {
			h := homeWithStairs(t)
			h.feed("step\nstep\n", "play", "stairs", "--seed=1")
			export := h.run("export")
			spoil(h)
			expect(t, h.refused(1, "play", "--resume", "1"), "plug-in stairs", want)
			expect(t, h.refused(1, "plugin", "add", "game/stairs"), want)
			expect(t, h.refused(1, "plugin", "check", "game/stairs"), want)
			h.start("play", "stairs", "--seed=2").see("plug-in stairs").atMenu().send("q").ends()
			if h.run("export") != export {
				t.Error("the stored rounds have changed")
			}
			h.run("play", "2048", "--seed=1")
		})
	}
}

// The plug-in and a child of its own are deaf to their input, and hold a pipe open while they live.
func TestAPluginEndsWithTheArcade(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT, 0} {
		t.Run(fmt.Sprint(signal), func(t *testing.T) {
			h := homeWithStairs(t)
			must(t, syscall.Mkfifo(h.path("game/alive"), 0o600))
			h.write("game/fault", "exec 3> alive; trap '' HUP INT TERM PIPE; sleep 100 & trap 'sleep 100' EXIT")
			s := h.start("play", "stairs", "--seed=1").atBoard().send("   ")
			alive, err := os.Open(h.path("game/alive"))
			must(t, err)
			defer alive.Close()
			if s.see("at step 3"); signal == 0 {
				s.quit()
			} else {
				s.signal(signal)
			}
			var gone atomic.Bool
			go func() {
				_, err := io.ReadAll(alive)
				gone.Store(err == nil)
			}()
			eventually(t, "the plug-in to end", gone.Load)
		})
	}
}

func TestAddingAPlugin(t *testing.T) {
	h := homeWithStairs(t)
	expect(t, h.refused(1, "plugin", "add", "game/stairs"), "already installed")
	expect(t, h.refused(1, "plugin", "add", h.writeProgram("copy", stairs)), "the ID stairs is taken by the plug-in at")
	expect(t, h.refused(1, "plugin", "add", h.writeProgram("s", strings.Replace(stairs, `"stairs"`, `"sudoku"`, 1))), "the ID sudoku is taken")
	expect(t, h.refused(1, "plugin", "add", "game"), "is a directory")
	expect(t, h.refused(2, "plugin", "add"), "plugin add PATH")
	expect(t, h.with("PATH="+h.path("game")).refused(1, "plugin", "add", "stairs"), "no such file")

	h.writeProgram("game/stairs", strings.Replace(stairs, `"Stairs"`, `"Steps"`, 1))
	expect(t, h.try(fiveSteps, "play", "stairs", "--seed=1").stderr, "add it again")
	expect(t, h.run("plugin", "add", "game/stairs"), "Added Steps")
	must(t, os.Remove(h.path("game/stairs")))
	expect(t, h.run("plugin", "list", "--format=json"), `"problem":`, "no such file; if it has moved")
	expect(t, h.try(fiveSteps, "play", "stairs", "--seed=1").stderr, "no such file; if it has moved")
	h.run("plugin", "add", "copy")

	var all sync.WaitGroup
	for i := range 6 {
		id := fmt.Sprint("stairs", i)
		add := h.command("plugin", "add", h.writeProgram(id, strings.Replace(stairs, `"stairs"`, `"`+id+`"`, 1)))
		all.Go(func() { _ = add.Run() })
	}
	all.Wait()
	list := "data/arcade/plugins.txt"
	h.write(list, "torn \"/x\" {\"proto\r\n\n"+h.read(h.path(list)))
	if r := h.try("", "plugin", "list"); strings.Count(r.stdout, "Stairs") != 7 || !strings.Contains(r.stderr, "torn: its entry is damaged") {
		t.Errorf("want seven plug-ins and one complaint, got %+v", r)
	}
	h.run("plugin", "remove", "torn")
	h.run("plugin", "list")
}

func TestCheckSaysWhatToChange(t *testing.T) {
	h := homeWithStairs(t)
	for _, test := range [][3]string{
		{`echo '{"statuses":['"$statuses"']'"$error"'}'`, `echo '{"statuses":[]}'`, `give one for each move that is taken`},
		{`"notice"`, `"notise"`, "notise: there is no such field; here there are"},
		{`"protocol":1,`, ``, `it must say "protocol": 1`},
		{`"keys":"space"`, `"keys":"spacebar"`, `"spacebar" is not a key`},
		{`["hint"]`, `["hints"]`, `"hints" is none of`},
		{`{"status":{}}`, `{"status":{"phase":"dealing"}}`, `the abilities must have "deal"`},
		{`"abilities"`, `"options":[{"name":"height","default":"5"}],"abilities"`, `option "height" needs a min and a max`},
		{`"name":"Stairs"`, `"name":"Stairs","rules":"` + strings.Repeat("Up. ", 70_000) + `"`, "longer than 256 KiB"},
		{`"text":'$steps'`, `"text":"é"`, "has no ASCII form"},
		{`*'"play"'*)`, `*'"play"'*) steps=$((steps + 1)); echo '{"error":"no"}' ;; never)`, `the refused Play("") changes the Notice`},
	} {
		path := h.writeProgram("game/checked", strings.Replace(stairs, test[0], test[1], 1))
		expect(t, h.refused(1, "plugin", "check", path), test[2])
	}
}

func TestANewPluginIsPlayedAtOnce(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	if out, err := exec.Command("python3", "-c", "import sys; print(sys.executable)").Output(); err != nil {
		t.Skip("there is no python3")
	} else {
		h = h.with("PATH=" + filepath.Dir(strings.TrimSpace(string(out))) + ":" + os.Getenv("PATH"))
	}
	expect(t, h.run("plugin", "new", "sea-glass"), "arcade plugin add sea-glass/sea-glass")
	if lines := strings.Count(h.read(h.path("sea-glass/sea-glass")), "\n"); lines >= 100 {
		t.Errorf("the template has %d lines", lines)
	}
	expect(t, h.refused(1, "plugin", "new", "sea-glass"), "exists already")
	expect(t, h.refused(1, "plugin", "new", "Sea Glass"), "cannot be a game's ID")
	expect(t, h.refused(1, "plugin", "new", "snake"), "is taken")
	expect(t, h.run("plugin", "check", "sea-glass/sea-glass"), "sea-glass keeps the contract")
	h.run("plugin", "add", "sea-glass/sea-glass")
	h.start("play", "sea-glass", "--daily").see("Sea glass", "Left 54").quit()
	expect(t, h.run("autoplay", "sea-glass", "--games=8", "--seed=1"), "Played 8")

	helper := "sea-glass/arcade_plugin.py"
	h.write(helper, strings.ReplaceAll(h.read(h.path(helper)), `rounds[request["round"]]`, "rounds[0]"))
	expect(t, h.refused(1, "plugin", "check", "sea-glass/sea-glass"), "playing another round changes")
}

func TestAServerOffersOnlyThePluginsThatAreNamed(t *testing.T) {
	h := homeWithStairs(t)
	h.run("plugin", "add", h.writeProgram("ladder", strings.Replace(stairs, `"stairs"`, `"ladder"`, 1)))
	expect(t, h.refused(2, "serve", "--listen=127.0.0.1:0", "--plugin=nothing"), `no plug-in "nothing"`)
	server := h.serve("--plugin", "stairs")
	bob := server.visitor("bob")
	expect(t, bob.feed(fiveSteps, "play", "stairs"), "at step 5")
	expect(t, bob.refused(2, "play", "ladder"), "there is no game")
	expect(t, bob.refused(2, "plugin", "list"), "not open to visitors")

	h.write("game/fault", "echo private >&2; exit 3")
	crashed := bob.try(fiveSteps, "play", "stairs").stderr
	must(t, os.Remove(h.path("game/stairs")))
	missing := bob.try(fiveSteps, "play", "stairs").stderr
	expect(t, crashed+missing, "exit status 3", "the server cannot start it")
	if told := crashed + missing; strings.Contains(told, "private") || strings.Contains(told, "game/stairs") {
		t.Errorf("the visitor is told %q", told)
	}
	server.see("said=private", "cannot start a plug-in")
}
