package main

import (
	"fmt"
	"strings"
	"testing"
)

// BenchmarkUndos makes so many moves in line mode, and takes them all back.
func BenchmarkUndos(b *testing.B) {
	for _, moves := range []int{2000, 20_000} {
		b.Run(fmt.Sprint(moves), func(b *testing.B) {
			input := strings.Repeat("r\nl\n", moves/2) + strings.Repeat("undo\n", moves)
			for b.Loop() {
				h := newHome(b)
				h.feed(input, "play", "--file", h.write("corridor.xsb", "#######\n#@  $.#\n#######\n"))
			}
		})
	}
}
