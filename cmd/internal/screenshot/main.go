// Screenshot remakes the pictures in the docs. It runs the arcade on a
// pseudo-terminal of 80 by 24, in a home of its own, and paints what it sent.
//
// Usage:
//
//	screenshot BINARY FOLDER
package main

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
)

// A scene is one screen: how to reach it, and how to tell that it is there.
type scene struct {
	args  string
	steps []step
}

// A step presses keys and waits for a text.
type step struct{ keys, shows string }

var pictures = map[string][]scene{
	"screenshot.png": {
		{"", []step{{"", "Welcome"}, {"jjljjjjj", "Reversi ─"}}},
		{"play minesweeper", []step{{"", "Mines"}, {"t", "Go on?"}, {"y", "is safe"}}},
		{"play klondike", []step{{"", "Klondike"}}},
		{"play blocks", []step{{"", "Paused"}, {" ", "Next"}}},
	},
	"screenshot-more.png": {
		{"play sokoban", []step{{"", "Sokoban"}}},
		{"play nonogram", []step{{"", "Nonogram"}}},
		{"play words", []step{{"", "Five Letters"}}},
		{"play 2048", []step{{"", "Score"}}},
		{"play minesweeper --theme light", []step{{"", "Mines"}, {"o", "Go on?"}, {"y", "percent"}}},
		{"play reversi --seed 1", []step{{"", "Your move"}, {":f5\r", "White 3"}}},
	},
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "screenshot:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 {
		return errors.New("usage: screenshot BINARY FOLDER")
	}
	history, err := playHistory()
	if err != nil {
		return err
	}
	for name, scenes := range pictures {
		var windows []window
		for _, s := range scenes {
			shown, err := capture(args[0], history, s)
			if err != nil {
				return fmt.Errorf("arcade %s: %w", s.args, err)
			}
			windows = append(windows, window{"$ arcade " + s.args, shown})
		}
		picture, err := paint(windows)
		if err != nil {
			return err
		}
		var file bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, picture); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(args[1], name), file.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return nil
}
