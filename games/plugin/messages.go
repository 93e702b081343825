package plugin

import (
	"errors"
	"reflect"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
)

// Both ends use these messages. They are made of the contract's own types, so
// the protocol gains a field when the contract does. See names.go for the spelling.

const (
	version = 1

	longestReply = 16 << 20 // bytes
	longestSide  = 1000     // of a grid
)

// abilities holds the contract's optional interfaces, by the protocol's names for them.
var abilities = map[string]reflect.Type{
	"deal":     reflect.TypeFor[games.Dealer](),
	"choose":   reflect.TypeFor[games.Opponent](),
	"times":    reflect.TypeFor[games.Timer](),
	"hint":     reflect.TypeFor[games.Hinter](),
	"check":    reflect.TypeFor[games.Checker](),
	"autoplay": reflect.TypeFor[games.Autoplayer](),
	"odds":     reflect.TypeFor[games.Oddsmaker](),
	"review":   reflect.TypeFor[games.Reviewer](),
	"measure":  reflect.TypeFor[games.Measurer](),
	"summary":  reflect.TypeFor[games.Summarizer](),
	"generate": reflect.TypeFor[games.Generator](),
	"read":     reflect.TypeFor[games.Reader](),
	"explain":  reflect.TypeFor[games.Explainer](),
	"prepare":  reflect.TypeFor[games.Preparer](),
	"identify": reflect.TypeFor[games.Identifier](),
	"analyze":  reflect.TypeFor[games.Analyzer](),
	"sequence": reflect.TypeFor[games.Curator](),
}

// A request has the fields that its Ask needs.
type request struct {
	Ask     string
	Round   int
	Options games.Options

	Moves []string
	Times []time.Duration

	viewpoint
	Window *window

	Seed    string
	Move    string
	Elapsed *time.Duration

	Number int
	File   *file
	Record *games.Record
	Solve  bool
}

// A viewpoint is what the launcher sets in a canvas.
type viewpoint struct {
	Cursor               *games.Cell
	Mode, Draft, Pending string
	Viewer               int
}

// A refusal is part of every reply that may be an error instead.
type refusal struct {
	Error   games.Text
	Quiet   bool
	Instead games.Options
}

func refuse(err error) (r refusal) {
	if err == nil {
		return r
	}
	if own, ok := errors.AsType[*games.Error](err); ok {
		r.Quiet, r.Instead = own.Quiet, own.Instead
	}
	r.Error = textOf(err)
	return r
}

func (r refusal) err() error {
	if r.Error.Format == "" {
		return nil
	}
	return &games.Error{Reason: r.Error, Quiet: r.Quiet, Instead: r.Instead}
}

// textOf keeps an error translatable, as far as it is.
func textOf(err error) games.Text {
	if own, ok := err.(*games.Error); ok { //nolint:errorlint // unwrapping would drop what the outer error adds
		return own.Reason
	}
	return literal(err.Error())
}

// literal returns a text that has no placeholders.
func literal(text string) games.Text {
	return games.Text{Format: strings.ReplaceAll(text, "%", "%%")}
}

// The replies.
type (
	description struct {
		Protocol int
		games.Info
		Abilities []string
	}
	started struct {
		Status games.Status
		refusal
	}
	played struct {
		Statuses []games.Status
		refusal
	}
	picture struct {
		games.Canvas
		Grid   grid
		Insets []inset
		refusal
	}
	inset struct {
		games.Inset
		Grid grid
	}
	chosen struct {
		Move string
		refusal
	}
	hinted struct {
		games.Hint
		refusal
	}
	overlay struct {
		Caption games.Text
		tiling
		refusal
	}
	reviewed struct {
		games.Review
		refusal
	}
	autoplayed struct {
		Moves []string
		refusal
	}
	measured struct{ Measures map[string]float64 }
	summary  struct {
		games.Summary
		Map [][]games.Text
	}
	generated struct {
		Output string
		refusal
	}
	recognized struct{ Kind *games.Text }
	explained  struct{ Share float64 }
	identified struct{ Identity string }
	contents   struct{ Records []entry }
	entry      struct {
		games.Record
		refusal
	}
	prepared struct {
		Options games.Options
		Warning games.Text
		refusal
	}
	analyzed struct {
		games.Analysis
		refusal
	}
	sequence struct{ File file }
)

// A file leaves out its Bytes if they are its Text.
type file games.File

func packFile(f games.File) *file {
	if string(f.Bytes) == f.Text {
		f.Bytes = nil
	}
	return (*file)(&f)
}

func (f *file) unpack() games.File {
	if f.Bytes == nil {
		return games.File{Bytes: []byte(f.Text), Text: f.Text}
	}
	return games.File(*f)
}

// A marking is one entry of a map of marks, since a cell cannot be a key in JSON.
type marking struct {
	At   games.Cell
	Mark games.Mark
}
