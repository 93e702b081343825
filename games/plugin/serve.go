// Package plugin makes a game a plug-in: a program of its own, which a player
// adds to an installed arcade with "arcade plugin add". It needs no cgo.
//
//	func main() { plugin.Serve(mygame.New()) }
//
// The two speak lines of JSON, as the repository's docs/plugins.md describes, so
// a plug-in may be written in any language. [Client] is the arcade's end.
package plugin

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/arcade/arcade/games"
)

// Serve answers the arcade on standard input and output, and returns when the
// input ends. What the game prints goes to standard error. If the game panics,
// the program exits with status 1.
func Serve(game games.Game) {
	if in, err := os.Stdin.Stat(); err == nil && in.Mode()&os.ModeCharDevice != 0 {
		fmt.Fprintln(os.Stderr, "This is a game for arcade. To play it: arcade plugin add", os.Args[0])
	}
	replies := os.Stdout
	os.Stdout = os.Stderr
	if err := serve(game, os.Stdin, replies); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func serve(game games.Game, requests io.Reader, replies io.Writer) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			// The arcade shows the end of standard error, so the cause comes last.
			err = fmt.Errorf("%s\npanic: %v", debug.Stack(), cause)
		}
	}()
	s := server{game: game, rounds: map[int]games.State{}}
	for lines := bufio.NewReader(requests); ; {
		line, err := lines.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			return nil
		}
		var r request
		if err == nil {
			err = decoder{verbatim: true}.decode(line, &r)
		}
		if err == nil {
			_, err = replies.Write(encode(s.answer(r)))
		}
		if err != nil {
			return err
		}
	}
}
