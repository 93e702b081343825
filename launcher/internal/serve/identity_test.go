package serve

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"golang.org/x/crypto/ssh"

	"github.com/arcade/arcade/storage"
)

func TestTheKeyIsTheIdentity(t *testing.T) {
	a := newArcade(t, nil)
	ada, other := newKey(t), newKey(t)
	a.guest("ada", ada).start("").ends(0, "hello ada")
	a.guest("root", ada).start("").ends(0, "hello ada")
	a.guest("ADA", other).start("scores").ends(1, "is taken: connect as another")
	asked := a.guest("ada", other).atTerminal(80, 24).start("cat").see("Your name").send("Аdа\r").see("name Аdа, or")
	asked.send("a\u200bda\r").see("a name takes").send("bea\r").see("hello bea").send("more\r\x04").ends(0, `read "more\n"`)
	a.guest("ada", newKey(t)).start("").send("cy\n").ends(0, "hello cy")
}

func TestANameWithRoundsIsNotGivenAway(t *testing.T) {
	a := newArcade(t, nil)
	round := storage.Round{UID: "u", Player: "Owner", Game: "toy", Started: time.Now()}
	must(t, a.DB.Save(&round, 0, []storage.Move{{Text: "go"}}, 0))
	key := newKey(t)
	a.guest("owner", key).start("scores").ends(1, "is taken")
	must(t, AddKey(a.DB, "Owner", fingerprint(key)))
	a.guest("owner", key).start("scores").ends(0, "hello Owner")
}

// A publicHalf is what anyone can have of another's key.
type publicHalf struct {
	public ssh.PublicKey
	own    ssh.Signer
}

func (k publicHalf) PublicKey() ssh.PublicKey { return k.public }
func (k publicHalf) Sign(random io.Reader, data []byte) (*ssh.Signature, error) {
	return k.own.Sign(random, data)
}

func TestAKeyThatIsOnlyOfferedProvesNothing(t *testing.T) {
	a := newArcade(t, nil)
	ada := newKey(t)
	a.guest("ada", ada).start("").ends(0, "hello ada")
	if _, err := a.dial("ada", publicHalf{ada.PublicKey(), newKey(t)}); err == nil {
		t.Error("ada's public key alone gets in")
	}
}

func TestAClientWithoutAKeyGetsAdvice(t *testing.T) {
	a := newArcade(t, nil)
	var advice string
	_, err := a.dialWith(&ssh.ClientConfig{
		Auth:           []ssh.AuthMethod{ssh.Password("x"), ssh.KeyboardInteractive(nil)},
		BannerCallback: func(message string) error { advice += message; return nil },
	})
	if err == nil || strings.Count(advice, "ssh-keygen") != 1 {
		t.Errorf("%v, advised %q", err, advice)
	}
	a.guest("ada", newKey(t)).start("").ends(0, "hello ada")
}

func TestAuthorizedKeysAreReadAtEachVisit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "keys")
	a := newArcade(t, func(s *Server) { s.AuthorizedKeys = path })
	key := newKey(t)
	line := strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key.PublicKey())))
	for content, admitted := range map[string]bool{
		"": false, "# " + line: false, `from="192.0.2.1" ` + line: false,
		"\ufeff" + line + " ada@home\r\n": true, "Friends\n\n" + line: true,
	} {
		must(t, os.WriteFile(path, []byte(content), 0o600))
		if _, err := a.dial("ada", newKey(t), key); (err == nil) != admitted {
			t.Errorf("%q: %v", content, err)
		}
	}
	must(t, os.Remove(path))
	if _, err := a.dial("ada", key); err == nil {
		t.Error("with the file gone, the arcade is open")
	}
}

func TestTheOwnersChangesReachAVisitUnderWay(t *testing.T) {
	a := newArcade(t, nil)
	key, second := newKey(t), newKey(t)
	visit := a.guest("ada", key).start("stay").see("hello ada")
	must(t, AddKey(a.DB, "ada", fingerprint(second)))
	must(t, Rename(a.DB, "ada", "Ada"))
	visit.ends(1, "renamed you to Ada")
	visit = a.guest("x", second).start("stay").see("hello Ada")
	must(t, Ban(a.DB, "Ada", true))
	visit.ends(1, "shut you out")
	a.guest("new", key).start("").ends(1, "shut you out")
	must(t, Ban(a.DB, "Ada", false))
	a.guest("new", key).start("").ends(0, "hello Ada")
}

func TestNames(t *testing.T) {
	for _, name := range []string{"", " ", "-a", "a\x1b[m", "a\u200b", "a\u202e", "\u3164", "a\ufe0f", "\u0301a", "=1+1", "\xff", strings.Repeat("a", 25)} {
		if got, err := parseName(name); err == nil {
			t.Errorf("%q is taken as %q", name, got)
		}
	}
	for typed, want := range map[string]string{" Ada  L. ": "Ada L.", "王芳": "王芳", "Ａｄａ": "Ada", "jo_2": "jo_2", "दीपा": "दीपा"} {
		if got, err := parseName(typed); got != want {
			t.Errorf("%q is taken as %q (%v)", typed, got, err)
		}
	}
	for pair, alike := range map[[2]string]bool{
		{"ada", "ADA"}: true, {"ada", "аdа"}: true, {"Tom", "Τ0Μ"}: true, {"Ian", "lan"}: true, {"Zoe", "Zoë"}: true,
		{"ada", "ava"}: false, {"王芳", "王方"}: false, {"かな", "がな"}: false,
	} {
		if got := likeness(pair[0]) == likeness(pair[1]); got != alike {
			t.Errorf("%q alike: %v", pair, got)
		}
	}
	if utf8.RuneCountInString(lookalikes) != len(latin) {
		t.Error("the lookalikes are out of step")
	}
}

func TestTheHostKeyIsMadeOnceAndKeptPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "key")
	made, err := HostKey(path)
	must(t, err)
	read, err := HostKey(path)
	must(t, err)
	info, err := os.Stat(path)
	must(t, err)
	if fingerprint(made) != fingerprint(read) || info.Mode().Perm() != 0o600 {
		t.Errorf("%s, then %s, with mode %v", fingerprint(made), fingerprint(read), info.Mode())
	}
}
