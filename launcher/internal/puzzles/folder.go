package puzzles

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/arcade/arcade/games"
)

const maxFolderFiles = 20_000

// IsFolder reports whether a path stands for the files under it.
func (o Opener) IsFolder(path string) bool {
	info, err := os.Stat(path)
	return !o.isStdin(path) && err == nil && info.IsDir()
}

// FilesIn lists the files in a folder and in those under it, in natural order.
// It leaves out what is hidden, and follows no link to another folder.
func FilesIn(folder string) ([]string, error) {
	var paths []string
	var size int64
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return games.Errorf("%s: %v", folder, err)
		}
		if name != "." && strings.HasPrefix(entry.Name(), ".") {
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		}
		path := filepath.Join(folder, name)
		// What cannot be looked at is listed, so that reading it says why.
		if info, err := os.Stat(path); err == nil {
			if !info.Mode().IsRegular() {
				return nil
			}
			size += info.Size()
		}
		paths = append(paths, path)
		if size > maxFileMiB<<20 || len(paths) > maxFolderFiles {
			return games.Errorf("%s: the folder is larger than the limit of %d MiB or %d files", folder, maxFileMiB, maxFolderFiles)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if len(paths) == 0 {
		return nil, games.Errorf("%s: the folder is empty", folder)
	}
	slices.SortFunc(paths, func(a, b string) int { return cmp.Or(cmp.Compare(sortKey(a), sortKey(b)), cmp.Compare(a, b)) })
	return paths, nil
}

// sortKey ignores case, puts 2 before 10 and "a.txt" before "a 2.txt", and keeps
// each folder's files together.
func sortKey(path string) string {
	isDigit := func(char rune) bool { return '0' <= char && char <= '9' }
	var key []byte
	rest := strings.ToLower(strings.TrimSuffix(path, filepath.Ext(path)) + "\x00" + filepath.Ext(path))
	for rest != "" {
		after := strings.TrimLeftFunc(rest, isDigit)
		switch {
		case len(after) < len(rest):
			number := strings.TrimLeft(rest[:len(rest)-len(after)], "0")
			key = append(append(key, '0', byte(len(number))), number...)
		case os.IsPathSeparator(rest[0]):
			key, after = append(key, 1), rest[1:]
		default:
			key, after = append(key, rest[0]), rest[1:]
		}
		rest = after
	}
	return string(key)
}
