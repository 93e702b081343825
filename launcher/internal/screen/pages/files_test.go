package pages

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTabCompletesAPath(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"关卡一.xsb", "关卡二.xsb"} {
		if err := os.WriteFile(filepath.Join(dir, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for typed, want := range map[string]string{"/关": "/关卡", "/关卡二": "/关卡二.xsb", "/none": "/none", "": "/"} {
		if got := completePath(dir+typed, ""); got != dir+want {
			t.Errorf("%q becomes %q, want %q", typed, got, dir+want)
		}
	}
}
