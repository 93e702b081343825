//go:build cgo && unix

package storage

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

const roleVariable, pathVariable = "STORAGE_TEST_ROLE", "STORAGE_TEST_PATH"

// TestMain lets the test binary stand in for other processes on one file.
func TestMain(m *testing.M) {
	role, ok := map[string]func(path string) error{
		"finish": finishRounds, "play": playForever, "open": openAsAUser, "fill": fillTheDisk, "upgrade": upgrade, "import": importLong,
	}[os.Getenv(roleVariable)]
	if !ok {
		os.Exit(m.Run())
	}
	if err := role(os.Getenv(pathVariable)); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func process(t *testing.T, role, path string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), must(os.Executable()))
	cmd.Env = append(os.Environ(), roleVariable+"="+role, pathVariable+"="+path)
	cmd.Stderr = os.Stderr
	return cmd
}

// finishRounds wins three puzzles of its own, and one that all processes share.
func finishRounds(path string) error {
	_, _ = io.ReadAll(os.Stdin) // the starting gun
	db, err := Open(path)
	if err != nil {
		return err
	}
	for _, puzzle := range []string{"shared", "", "", ""} {
		r := newRound("ada")
		r.Puzzle = puzzle
		for seq := range 4 {
			if seq == 3 {
				r = won(r, 47, time.Second)
			}
			if err := db.Save(&r, seq, numbered(seq, seq+1), FirstWin); err != nil {
				return err
			}
		}
	}
	return db.Close()
}

func TestSixteenProcessesCreateOneFile(t *testing.T) {
	for range 5 {
		path := filepath.Join(t.TempDir(), "new", "arcade.db")
		wait, gun, err := os.Pipe()
		check(t, err)
		var all []*exec.Cmd
		for range 16 {
			cmd := process(t, "finish", path)
			cmd.Stdin = wait
			check(t, cmd.Start())
			all = append(all, cmd)
		}
		check(t, errors.Join(gun.Close(), wait.Close()))
		for _, cmd := range all {
			check(t, cmd.Wait())
		}
		db := openAt(t, path)
		equal(t, "total", must(db.Total("ada")), (16*3+1)*47)
		equal(t, "rounds", len(export(t, db)), 16*4)
		wantIntact(t, db)
	}
}

// playForever acknowledges each move with its round and the journal's length.
func playForever(path string) error {
	db, err := Open(path)
	for err == nil {
		r := newRound("ada")
		for seq := 0; seq < 10 && err == nil; seq++ {
			if seq == 9 {
				r = won(r, 47, time.Second)
			}
			if err = db.Save(&r, seq, numbered(seq, seq+1), Always); err == nil {
				_, err = fmt.Println(r.ID, seq+1)
			}
		}
	}
	return err
}

func TestKillsLoseNoAcknowledgedMove(t *testing.T) {
	var path string
	for kill := range 200 {
		if kill%10 == 0 {
			path = tempPath(t)
		}
		cmd := process(t, "play", path)
		output := bufio.NewReader(must(cmd.StdoutPipe()))
		check(t, cmd.Start())
		if kill%10 > 1 { // the others are killed while they create or open the file
			must(output.Peek(1))
		}
		time.Sleep(rand.N(6 * time.Millisecond))
		check(t, cmd.Process.Kill())
		words := strings.Fields(string(must(io.ReadAll(output))))
		_ = cmd.Wait()
		equal(t, "exit code", cmd.ProcessState.ExitCode(), -1)

		db := openAt(t, path)
		wantIntact(t, db)
		lengths, total := map[string]int{}, 0
		for _, j := range export(t, db) {
			equal(t, "journal", j.Moves, numbered(0, len(j.Moves)))
			equal(t, "won with the last move", j.Round.Outcome == Won, len(j.Moves) == 10)
			lengths[fmt.Sprint(j.Round.ID)], total = len(j.Moves), total+j.Round.Points
		}
		equal(t, "total", must(db.Total("ada")), total)
		for ; len(words) >= 2; words = words[2:] {
			if lengths[words[0]] < must(strconv.Atoi(words[1])) {
				t.Fatalf("move %s of round %s is lost", words[1], words[0])
			}
		}
		check(t, db.Close())
	}
}

// openAsAUser prints the cause of failure. Root would ignore permissions.
func openAsAUser(path string) error {
	const nobody = 65534
	if os.Geteuid() == 0 {
		if err := syscall.Setuid(nobody); err != nil {
			return err
		}
	}
	db, err := Open(path)
	if err == nil {
		fmt.Print("opened")
		return db.Close()
	}
	fmt.Print(causeOf(err))
	return nil
}

func TestReadOnly(t *testing.T) {
	for name, c := range map[string]struct {
		directory, file os.FileMode
		open, want      string
	}{
		"neither":       {0o777, 0o666, "arcade.db", "opened"},
		"file":          {0o777, 0o444, "arcade.db", fmt.Sprint(ReadOnly)},
		"directory":     {0o555, 0o666, "arcade.db", fmt.Sprint(ReadOnly)},
		"new file":      {0o555, 0o666, "new.db", fmt.Sprint(ReadOnly)},
		"new directory": {0o555, 0o666, "new/new.db", fmt.Sprint(ReadOnly)},
	} {
		t.Run(name, func(t *testing.T) {
			path := filled(t)
			directory, before := filepath.Dir(path), contents(path)
			check(t, errors.Join(os.Chmod(path, c.file), os.Chmod(directory, c.directory), os.Chmod(filepath.Dir(directory), 0o755)))
			defer func() { check(t, os.Chmod(directory, 0o755)) }()
			equal(t, "result", string(must(process(t, "open", filepath.Join(directory, c.open)).Output())), c.want)
			wantUntouched(t, path, before)
		})
	}
}

// fillTheDisk prints the cause of a failed open and a failed save, while no
// file may grow, and then saves.
func fillTheDisk(path string) error {
	signal.Ignore(syscall.SIGXFSZ)
	var normal syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &normal); err != nil {
		return err
	}
	full := func(work func() error) error {
		err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Max: normal.Max})
		fmt.Print(causeOf(work()))
		return errors.Join(err, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &normal))
	}
	if err := full(func() error { _, err := Open(path); return err }); err != nil {
		return err
	}
	db, r := must(Open(path)), won(newRound("bo"), 47, time.Second)
	save := func() error { return db.Save(&r, 0, numbered(0, 3), Always) }
	return errors.Join(full(save), save(), db.Close())
}

func TestFullDisk(t *testing.T) {
	for _, path := range []string{filled(t), tempPath(t)} {
		equal(t, "causes", string(must(process(t, "fill", path).Output())), fmt.Sprintf("%d%d", Full, Full))
		db := openAt(t, path)
		equal(t, "total", must(db.Total("bo")), 47)
		wantIntact(t, db)
	}
}
