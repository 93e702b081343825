package round

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"regexp"
	"strconv"
	"strings"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
)

// Stored rounds hold these keys, and a puzzle pays once by them, so the way
// they are computed must never change.

// SeedKey identifies the puzzle that a seed gives.
func SeedKey(game *registry.Game, options games.Options, seed uint64) string {
	return key("seed", game.ID, game.Variant(options)+game.Picked(options), strconv.FormatUint(seed, 10))
}

// ContentKey identifies a puzzle from a file by its deals, and by the numbers
// among its options, since the deals need not repeat the board's size.
func ContentKey(game *registry.Game, options games.Options, puzzle []games.Move) string {
	parts := []string{"content", game.ID}
	for _, option := range game.Options {
		if registry.IsNumber(option) && !option.Preference && !option.Picks {
			parts = append(parts, options[option.Name])
		}
	}
	for _, move := range puzzle {
		parts = append(parts, move.Text)
	}
	return key(parts...)
}

// openingLength is how many moves tell one game against the computer from another.
const openingLength = 16

// IsOpenPuzzle reports whether the round is a puzzle that lies in full view, so
// that its first deals are all there is to it.
func (p *Position) IsOpenPuzzle() bool {
	return !p.Game.Hidden && !p.Game.Scored && p.Seat() == 0 && p.status.Tick <= 0
}

// content returns a key that is the same however the puzzle was reached, or ""
// while that cannot be told.
func (p *Position) content(seed uint64) string {
	line, dealt := p.history.line, p.history.puzzleLength
	switch {
	case p.history.versus:
	case p.Seat() != 0 && (len(line) >= openingLength || p.status.Phase.Over()):
		// A computer that meets a move as it did before could be beaten by rote.
		parts := []string{"opening", p.Game.ID, p.Game.Variant(p.Options)}
		for _, move := range line[:min(len(line), openingLength)] {
			parts = append(parts, move.Text)
		}
		return key(parts...)
	case p.Seat() != 0, dealt == 0, dealt == len(line) && p.status.Phase == games.Dealing:
	case p.IsOpenPuzzle():
		return p.openFamily(line[:dealt]) + ContentKey(p.Game, p.Options, line[:dealt])
	default:
		// Rounds that begin alike may go on differently, so the seed counts. The
		// options do not: one seed may hide the same word at every level.
		return p.hiddenFamily() + key("hidden", p.Game.ID, strconv.FormatUint(seed, 10), line[dealt-1].Text)
	}
	return ""
}

// startingCell may end a deal from a file, where no first move has named it.
var startingCell = regexp.MustCompile(` \d+ \d+$`)

// openFamily begins the content of an open puzzle whose game knows its copies.
func (p *Position) openFamily(deals []games.Move) string {
	identifier, ok := games.As[games.Identifier](p.Game.Impl)
	if !ok {
		return ""
	}
	// If the game fails here, the puzzle stands alone.
	identity, _ := guarded(func() (string, error) {
		return identifier.Identify(games.Record{Options: p.Options, Moves: deals}), nil
	})
	if identity == "" {
		return ""
	}
	return key("family", p.Game.ID, identity) + "/"
}

// hiddenFamily begins the content of a hidden puzzle that a file can hold too.
func (p *Position) hiddenFamily() string {
	if _, reads := games.As[games.Reader](p.Game.Impl); !reads {
		return ""
	}
	return ContentKey(p.Game, p.Options, []games.Move{{Text: startingCell.ReplaceAllString(p.first, "")}}) + "/"
}

// Family returns the start of a round's Content that it shares with its copies:
// those that hide the same under another seed, or are the same in disguise. It
// is empty if there is no such part.
func Family(content string) string { return content[:strings.Index(content, "/")+1] }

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
