// Package puzzles opens players' files, whichever game they belong to.
package puzzles

import (
	"bytes"
	"io"
	"os"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/launcher/internal/registry"
)

// maxFileMiB is far above the largest collections that players trade.
const maxFileMiB = 64

// An Opener opens files for a list of games.
type Opener struct {
	Games registry.Registry

	// Stdin is what the path - stands for. Without it, that is a name like any other.
	Stdin io.Reader
}

// ReadFile reads and decodes a file.
func (o Opener) ReadFile(path string) (games.File, error) {
	const limit = maxFileMiB << 20
	source := o.Stdin
	if !o.isStdin(path) {
		file, err := os.Open(path)
		if err != nil {
			return games.File{}, err
		}
		defer file.Close()
		source = file
	}
	tooLarge := games.Errorf("%s: the file is larger than the limit of %d MiB", path, maxFileMiB)
	size := sizeOf(source)
	if size > limit {
		return games.File{}, tooLarge
	}
	data, err := readAll(io.LimitReader(source, limit+1), size)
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

func (o Opener) isStdin(path string) bool { return path == "-" && o.Stdin != nil }

// sizeOf returns 0 where it cannot tell, as for a pipe.
func sizeOf(source io.Reader) int64 {
	if file, ok := source.(*os.File); ok {
		if info, err := file.Stat(); err == nil {
			return info.Size()
		}
	}
	return 0
}

// readAll takes no more memory than the content, if it knows the size.
func readAll(source io.Reader, size int64) ([]byte, error) {
	if size == 0 {
		return io.ReadAll(source)
	}
	content := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err := content.ReadFrom(source)
	return content.Bytes(), err
}
