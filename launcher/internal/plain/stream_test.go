package plain

import (
	"errors"
	"io"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/arcade/arcade/launcher/internal/lobby"
)

// endless repeats its text for ever.
type endless string

func (e endless) Read(buffer []byte) (int, error) {
	return copy(buffer, strings.Repeat(string(e), len(buffer)/len(e))), nil
}

func TestALongLineIsRefusedAtEveryQuestion(t *testing.T) {
	a := newArcade(t)
	long, refusal := strings.Repeat("1", 1<<20), "longer than the limit"
	a.want(a.menu(long, "3", long, "3 3 1", long, "1 1"), refusal, refusal, refusal, "1  o * *")
	within := strings.Repeat("7", maxLineKiB<<10)
	if screen := a.menu(within, "3", within, "3 3 1", within, "x", within[2:]+" 1"); len(screen) > 3000 {
		t.Errorf("the answers take %d bytes", len(screen))
	}
}

func TestAnEndlessLineEndsTheDialogue(t *testing.T) {
	if err := run(t.Context(), newArcade(t).lobby(), lobby.Opening{}, endless("\x00"), io.Discard); !errors.Is(err, errEndless) {
		t.Errorf("error = %v", err)
	}
}

// A failing writer takes some writes, and fails the rest.
type failing struct {
	writes int
	err    error
}

func (f *failing) Write(data []byte) (int, error) {
	if f.writes--; f.writes < 0 {
		return 0, f.err
	}
	return len(data), nil
}

func TestAFailedWriteEndsTheDialogue(t *testing.T) {
	// A reader that has seen enough, as head has, is no failure.
	for failure, want := range map[error]error{syscall.ENOSPC: syscall.ENOSPC, syscall.EPIPE: nil} {
		a := newArcade(t)
		input := io.MultiReader(strings.NewReader("3 yard\n1 1\n"), endless("junk\n"))
		if err := run(t.Context(), a.lobby(), lobby.Opening{}, input, &failing{5, failure}); !errors.Is(err, want) {
			t.Errorf("on %v the error is %v", failure, err)
		}
		a.want(a.menu("continue"), "1  o * *")
	}
}

func TestAGBKLocale(t *testing.T) {
	a := newArcade(t)
	a.lang = "zh"
	a.env["LC_ALL"] = "zh_CN.GBK"
	input, err := simplifiedchinese.GBK.NewEncoder().String("关灯\n极小\n１，１\n")
	a.must(err)
	var screen strings.Builder
	a.must(run(t.Context(), a.lobby(), lobby.Opening{}, strings.NewReader(input), &screen))
	decoded, err := simplifiedchinese.GBK.NewDecoder().String(screen.String())
	a.must(err)
	a.want(decoded, "积分：0", "你赢了", "积分：10")
}
