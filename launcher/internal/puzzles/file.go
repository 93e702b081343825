// Package puzzles opens players' files, whichever game they belong to.
package puzzles

import (
	"bytes"
	"io"
	"os"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/archive"
	"github.com/arcade/arcade/launcher/internal/registry"
)

// maxFileMiB is far above the largest collections that players trade.
const maxFileMiB = 64

// ReadFile reads and decodes a file. The path - is standard input.
func ReadFile(path string) (games.File, error) {
	const limit = maxFileMiB << 20
	source := os.Stdin
	if path != "-" {
		var err error
		if source, err = os.Open(path); err != nil {
			return games.File{}, err
		}
		defer source.Close()
	}
	tooLarge := games.Errorf("%s: the file is larger than the limit of %d MiB", path, maxFileMiB)
	if info, err := source.Stat(); err == nil && info.Size() > limit {
		return games.File{}, tooLarge
	}
	data, err := io.ReadAll(io.LimitReader(source, limit+1))
	switch {
	case err != nil:
		return games.File{}, err
	case len(data) > limit:
		return games.File{}, tooLarge
	case bytes.HasPrefix(data, []byte("PK\x03\x04")), bytes.HasPrefix(data, []byte("\x1f\x8b\x08")):
		return games.File{}, games.Errorf("%s: this is a ZIP or gzip archive: unpack it first", path)
	case len(bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff")))) == 0:
		return games.File{}, games.Errorf("%s: the file is empty", path)
	}
	return games.NewFile(data), nil
}

// ReaderFor returns the game that is to read a file: the wanted one, unless the
// file is plainly another's, or with none wanted, the first that knows it. The
// command, such as "play %s --file", is for the advice in that case.
func ReaderFor(all registry.Registry, wanted *registry.Game, file games.File, path string, command func(id string) string) (*registry.Game, error) {
	if _, ok := recognize(wanted, file); ok {
		return wanted, nil
	}
	if archive.Recognize(file.Text) {
		return nil, games.Errorf("%s: this looks like exported rounds: try arcade import %s", path, path)
	}
	for _, game := range all {
		kind, ok := recognize(game, file)
		switch {
		case ok && wanted == nil:
			return game, nil
		case ok:
			return nil, games.Errorf("%s: this looks like %v: try arcade %s %s", path, game.Own(kind), command(game.ID), path)
		}
	}
	if wanted == nil {
		return nil, games.Errorf("%s: no game knows this kind of file; name the game to learn why", path)
	}
	if _, ok := wanted.Impl.(games.Reader); !ok {
		return nil, games.Errorf("%s reads no puzzle files", wanted.ID)
	}
	return wanted, nil // its reader can say best what is wrong
}

func recognize(game *registry.Game, file games.File) (kind games.Text, ok bool) {
	if game == nil {
		return kind, false
	}
	if reader, reads := game.Impl.(games.Reader); reads {
		// A game that crashes on another's file just does not know it.
		_ = registry.Guard(func() error { kind, ok = reader.Recognize(file); return nil })
	}
	return kind, ok
}
