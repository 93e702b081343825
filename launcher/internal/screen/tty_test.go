package screen

import (
	"bytes"
	"io"
	"testing"

	"github.com/gdamore/tcell/v2"
)

// A fakeTty has the given input, then silence, and keeps what is written to it.
type fakeTty struct {
	input   io.Reader
	written bytes.Buffer
	drained chan struct{}
}

func (f *fakeTty) Start() error        { f.drained = make(chan struct{}); return nil }
func (f *fakeTty) Stop() error         { return nil }
func (f *fakeTty) Close() error        { return nil }
func (f *fakeTty) Drain() error        { close(f.drained); return nil }
func (f *fakeTty) NotifyResize(func()) {}

func (f *fakeTty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 100, Height: 40}, nil
}

func (f *fakeTty) Write(p []byte) (int, error) { return f.written.Write(p) }

func (f *fakeTty) Read(p []byte) (int, error) {
	if f.input != nil {
		return f.input.Read(p)
	}
	<-f.drained
	return 0, io.EOF
}

func TestAltKeysThatOpenAControlStringDoNotSwallowInput(t *testing.T) {
	line := &ttyLine{Tty: &fakeTty{input: bytes.NewBufferString("\x1b]a\x1b_b\x1b^c\x1bXd\x1b[A\x1b")}}
	got, err := io.ReadAll(line)
	if err != nil || string(got) != "]a_b^cXd\x1b[A\x1b" {
		t.Errorf("got %q, %v", got, err)
	}
}
