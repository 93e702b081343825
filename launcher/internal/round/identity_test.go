package round

import (
	"testing"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/toys"
)

// The expected values come from sha256sum. Stored rounds hold them, so they must never change.
func TestKeysAreFixed(t *testing.T) {
	game := register(t, toys.Lamps{})
	options := games.Options{"size": "2", "source": "file", "glow": "true"}
	if got := SeedKey(game, options, 7); got != "556c72b63fe59a85dd82c6ba" {
		t.Errorf("SeedKey = %s", got)
	}
	if got := ContentKey(game, options, []games.Move{{Text: "light 1001"}}); got != "4db2cfd1fa4f19eb08c4cce9" {
		t.Errorf("ContentKey = %s", got)
	}
	for word, want := range map[string]uint64{"7": 7, " 18446744073709551615 ": 1<<64 - 1, "banana": 0xb493d48364afe44d, "BANANA": 0xb493d48364afe44d} {
		if got := ParseSeed(word); got != want {
			t.Errorf("ParseSeed(%q) = %#x", word, got)
		}
	}
}
