package serve

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/arcade/arcade/games"
	"github.com/arcade/arcade/storage"
)

const longestName = 24

// parseName checks a name that others will see. It has nothing that is invisible.
func parseName(typed string) (string, error) {
	name := norm.NFKC.String(strings.Join(strings.Fields(typed), " "))
	first, _ := utf8.DecodeRuneInString(name)
	unfit := func(char rune) bool {
		return !unicode.In(char, unicode.L, unicode.M, unicode.Nd) && !strings.ContainsRune(" ._-", char) ||
			unicode.In(char, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
	}
	if !unicode.In(first, unicode.L, unicode.Nd) || utf8.RuneCountInString(name) > longestName || strings.ContainsFunc(name, unfit) {
		return "", games.Errorf("a name takes up to %d letters and digits, with spaces, dots, dashes or underscores between them", longestName)
	}
	return name, nil
}

// Digits and Latin, Cyrillic and Greek letters, over the Latin letters that they pass for in either case.
const (
	lookalikes = "01iı" + "авеһніјкморѕстухԁԛԝӏ" + "αβεζηικμνορτυχ"
	latin      = "olll" + "abehhljkmopsctyxdqwl" + "abezhlkmnoptyx"
)

// likeness returns a name without what the eye may miss: letter case, accents
// and the choice between letters of one shape.
func likeness(name string) string {
	return strings.Map(func(char rune) rune {
		if unicode.Is(unicode.Inherited, char) && char < '\u3000' { // accents, but not the marks that tell kana apart
			return -1
		}
		char = unicode.ToLower(unicode.ToUpper(char))
		if i := slices.Index([]rune(lookalikes), char); i >= 0 {
			return rune(latin[i])
		}
		return char
	}, norm.NFKD.String(name))
}

func nameTaken(name string) error {
	return games.Errorf("the name %s, or one that looks like it, is taken", name)
}

// freeName is parseName for a name that must not pass for that of a player with
// rounds, other than self. Such a player need not have a key: the database may once have been local.
func freeName(db *storage.DB, typed, self string) (string, error) {
	name, err := parseName(typed)
	if err != nil {
		return "", err
	}
	players, err := db.Players()
	wanted := likeness(name)
	if slices.ContainsFunc(players, func(other string) bool { return other != self && likeness(other) == wanted }) {
		return "", nameTaken(name)
	}
	return name, err
}

// enroll gives a key that is new the name that its visitor asks for.
func enroll(db *storage.DB, typed, key string) error {
	name, err := freeName(db, typed, "")
	if err != nil {
		return err
	}
	err = db.Enroll(name, likeness(name), key)
	if errors.Is(err, storage.ErrKeyTaken) { // by a visit that began at the same moment
		return nil
	}
	return explain(err, name)
}

// AddKey lets a key play under a name. If the name has no key yet, it is
// reserved, together with any rounds that it has.
func AddKey(db *storage.DB, name, key string) error {
	err := db.AddKey(name, key)
	if !errors.Is(err, storage.ErrNoAccount) {
		return explain(err, name)
	}
	if name, err = parseName(name); err != nil {
		return err
	}
	return explain(db.Enroll(name, likeness(name), key), name)
}

// Rename gives a player and their history another name.
func Rename(db *storage.DB, from, typed string) error {
	to, err := freeName(db, typed, from)
	if err != nil {
		return err
	}
	err = db.Rename(from, to, likeness(to))
	if errors.Is(err, storage.ErrNameTaken) {
		return nameTaken(to)
	}
	return explain(err, from)
}

// Ban shuts a player's keys out, or lets them in again.
func Ban(db *storage.DB, name string, banned bool) error { return explain(db.Ban(name, banned), name) }

// explain words what the database has to say about a name.
func explain(err error, name string) error {
	switch {
	case errors.Is(err, storage.ErrNameTaken):
		return nameTaken(name)
	case errors.Is(err, storage.ErrKeyTaken):
		return games.Errorf("that key already belongs to a player: arcade serve players lists them")
	case errors.Is(err, storage.ErrNoAccount):
		return games.Errorf("there is no player %.24q: arcade serve players lists them", name)
	}
	return err
}
