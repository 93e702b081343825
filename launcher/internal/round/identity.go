package round

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
)

// Stored rounds hold these keys, and a puzzle pays once by them, so the way
// they are computed must never change.

// SeedKey identifies the puzzle that a seed gives.
func SeedKey(game *registry.Game, options games.Options, seed uint64) string {
	return key("seed", game.ID, game.Variant(options), strconv.FormatUint(seed, 10))
}

// ContentKey identifies a puzzle from a file by its deals, and by the numbers
// among its options, since the deals need not repeat the board's size.
func ContentKey(game *registry.Game, options games.Options, puzzle []games.Move) string {
	parts := []string{"content", game.ID}
	for _, option := range game.Options {
		if registry.IsNumber(option) && !option.Preference {
			parts = append(parts, options[option.Name])
		}
	}
	for _, move := range puzzle {
		parts = append(parts, move.Text)
	}
	return key(parts...)
}

// ParseSeed reads a seed: a number stands for itself, and any other word for
// its hash, whatever its letter case.
func ParseSeed(word string) uint64 {
	word = strings.ToLower(strings.TrimSpace(word))
	if seed, err := strconv.ParseUint(word, 10, 64); err == nil {
		return seed
	}
	sum := sha256.Sum256([]byte(word))
	return binary.BigEndian.Uint64(sum[:])
}

func key(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:12])
}
