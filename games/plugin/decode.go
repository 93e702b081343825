package plugin

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/arcade/arcade/games"
)

// The types that have a form of their own on the wire.
var (
	textType     = reflect.TypeFor[games.Text]()
	spanType     = reflect.TypeFor[games.Span]()
	cellType     = reflect.TypeFor[games.Cell]()
	marksType    = reflect.TypeFor[map[games.Cell]games.Mark]()
	durationType = reflect.TypeFor[time.Duration]()
	bytesType    = reflect.TypeFor[[]byte]()
	spotType     = reflect.TypeFor[spot]()
	spotsType    = reflect.TypeFor[[]spot]()
)

// A decoder reads one line. Its errors are for the plug-in's author.
type decoder struct {
	scanner
	strict   bool // refuse what is unknown, instead of leaving it to later versions
	verbatim bool // texts may hold anything, as those from a player's file do
	prose    bool // within a field that may have several lines
}

// A flaw is what is wrong with a message, and where in it.
type flaw struct{ path, what string }

func (f *flaw) Error() string {
	return strings.TrimPrefix(fmt.Sprintf("%.80s: %s", strings.TrimPrefix(f.path, "."), f.what), ": ")
}

func flawf(format string, args ...any) error { return &flaw{what: fmt.Sprintf(format, args...)} }

// within adds a step to the front of a flaw's path.
func within(step string, err error) error {
	if f, ok := err.(*flaw); ok { //nolint:errorlint // flaws are not wrapped
		f.path = step + f.path
	}
	return err
}

// decode fills the struct that message points to.
func (d decoder) decode(line []byte, message any) error {
	d.rest = strings.TrimPrefix(string(line), "\ufeff")
	switch {
	case !utf8.Valid(line):
		return flawf("%.40q is not UTF-8", d.rest)
	case !json.Valid(line[len(line)-len(d.rest):]), d.peek() != '{':
		return flawf("%.40q is not a JSON object on one line", strings.TrimSpace(d.rest))
	}
	return d.value(reflect.ValueOf(message).Elem())
}

func (d *decoder) expected(what string) error {
	return flawf("expected %s, not %.40s", what, strings.Map(func(char rune) rune {
		if unicode.IsControl(char) {
			return ' '
		}
		return char
	}, d.skip()))
}

func (d *decoder) value(v reflect.Value) (err error) {
	next := d.peek()
	if next == 'n' {
		d.token()
		return nil
	}
	switch kind := v.Type(); {
	case kind == spotType && next == '{':
		return d.value(v.Field(1))
	case kind == spotType, kind == spanType && next != '{':
		return d.value(v.Field(0))
	case kind == textType:
		return d.text(v.Addr().Interface().(*games.Text))
	case kind == cellType:
		return d.cell(v.Addr().Interface().(*games.Cell))
	case kind == marksType:
		return d.marks(v)
	case kind == durationType:
		const longest = 1e12 // about 30 years
		milliseconds, err := d.number("milliseconds", func(n float64) bool { return 0 <= n && n <= longest })
		v.SetInt(int64(math.Round(milliseconds * float64(time.Millisecond))))
		return err
	case kind == bytesType:
		text, err := d.string()
		data, notBase64 := base64.StdEncoding.DecodeString(text)
		if err == nil && notBase64 != nil {
			return flawf("expected base64, not %.40q", text)
		}
		v.SetBytes(data)
		return err
	}
	return d.byKind(v)
}

func (d *decoder) byKind(v reflect.Value) error {
	switch v.Kind() {
	case reflect.String:
		text, err := d.string()
		v.SetString(text)
		return err
	case reflect.Bool:
		if d.peek() != 't' && d.peek() != 'f' {
			return d.expected("true or false")
		}
		v.SetBool(d.token() == "true")
		return nil
	case reflect.Float64:
		n, err := d.number("a number", func(float64) bool { return true })
		v.SetFloat(n)
		return err
	case reflect.Int:
		return d.integer(v)
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return d.value(v.Elem())
	case reflect.Slice:
		v.SetZero()
		return d.list(func(i int) error {
			if i == longestSide && (v.Type() == spotsType || v.Type().Elem() == spotsType) {
				return flawf("a grid has at most %d rows and %[1]d columns", longestSide)
			}
			v.Grow(1)
			v.SetLen(i + 1)
			return d.value(v.Index(i))
		})
	case reflect.Map:
		return d.table(v)
	case reflect.Struct:
		return d.object(v)
	}
	// What is left is the value of a [games.Field], which is only printed.
	if d.peek() == '"' {
		v.Set(reflect.ValueOf(d.word()))
	} else {
		v.Set(reflect.ValueOf(json.RawMessage(d.skip())))
	}
	return nil
}

func (d *decoder) list(item func(int) error) error {
	if d.peek() != '[' {
		return d.expected("a list")
	}
	count := 0
	return d.items(func() error {
		if err := item(count); err != nil {
			return within(fmt.Sprintf("[%d]", count), err)
		}
		count++
		return nil
	})
}

func (d *decoder) members(member func(name string) error) error {
	if d.peek() != '{' {
		return d.expected("an object")
	}
	return d.items(func() error {
		name, err := d.string()
		if err != nil {
			return err
		}
		if err := member(name); err != nil {
			return within("."+name, err)
		}
		return nil
	})
}

func (d *decoder) table(v reflect.Value) error {
	v.Set(reflect.MakeMap(v.Type()))
	key, item := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
	return d.members(func(name string) error {
		if d.peek() == 'n' {
			d.token()
			return nil
		}
		key.SetString(name)
		item.SetZero()
		err := d.value(item)
		v.SetMapIndex(key, item)
		return err
	})
}

func (d *decoder) object(v reflect.Value) error {
	fields, prose := fieldsOf(v.Type()), d.prose
	return d.members(func(name string) error {
		i := slices.IndexFunc(fields, func(f field) bool { return f.name == name })
		if i < 0 {
			return d.unknown(fields)
		}
		d.prose = prose || fields[i].prose
		err := d.value(v.FieldByIndex(fields[i].index))
		d.prose = prose
		return err
	})
}

func (d *decoder) unknown(fields []field) error {
	if !d.strict {
		d.skip()
		return nil
	}
	var names []string
	for _, f := range fields {
		names = append(names, f.name)
	}
	return flawf("there is no such field; here there are %s", strings.Join(names, ", "))
}

func (d *decoder) string() (string, error) {
	if d.peek() == '[' || d.peek() == '{' {
		return "", d.expected("a string")
	}
	text := d.word()
	for _, char := range text {
		isControl := char < ' ' || char > '~' && unicode.IsControl(char)
		if isControl && !d.verbatim && (!d.prose || char != '\n' && char != '\t') {
			return "", flawf("%.40q holds a control character; use ink, fill and mark for style", text)
		}
	}
	return text, nil
}

func (d *decoder) number(what string, fits func(float64) bool) (float64, error) {
	before := d.scanner
	n, err := strconv.ParseFloat(d.token(), 64)
	if err != nil || !fits(n) {
		d.scanner = before
		return 0, d.expected(what)
	}
	return n, nil
}

func (d *decoder) integer(v reflect.Value) error {
	names, isConstant := constants[v.Type()]
	if !isConstant {
		const exact = 1 << 53 // in the languages whose numbers are all floats
		n, err := d.number("a whole number", func(n float64) bool { return n == math.Trunc(n) && math.Abs(n) <= exact })
		v.SetInt(int64(n))
		return err
	}
	before := d.scanner
	n := slices.Index(names, d.word())
	if n < 0 {
		d.scanner = before
		return d.expected("one of " + strings.TrimPrefix(strings.Join(names, ", "), ", "))
	}
	v.SetInt(int64(n))
	return nil
}

func (d *decoder) cell(cell *games.Cell) error {
	before := d.scanner
	var pair []int
	err := d.value(reflect.ValueOf(&pair).Elem())
	if err != nil || len(pair) != 2 || min(pair[0], pair[1]) < 0 || max(pair[0], pair[1]) >= longestSide {
		d.scanner = before
		return d.expected("a cell: [row, column], counted from 0")
	}
	*cell = games.Cell{Row: pair[0], Col: pair[1]}
	return nil
}

func (d *decoder) marks(v reflect.Value) error {
	var list []marking
	err := d.value(reflect.ValueOf(&list).Elem())
	marks := make(map[games.Cell]games.Mark, len(list))
	for _, m := range list {
		marks[m.At] = m.Mark
	}
	v.Set(reflect.ValueOf(marks))
	return err
}

func (d *decoder) text(t *games.Text) error {
	if d.peek() != '{' {
		text, err := d.string()
		*t = literal(text)
		return err
	}
	return d.members(func(name string) (err error) {
		switch name {
		case "format":
			return d.value(reflect.ValueOf(&t.Format).Elem())
		case "args":
			return d.list(func(int) error {
				arg, err := d.argument()
				t.Args = append(t.Args, arg)
				return err
			})
		}
		return d.unknown(fieldsOf(textType))
	})
}

func (d *decoder) argument() (any, error) {
	switch d.peek() {
	case '{':
		var t games.Text
		err := d.text(&t)
		return t, err
	case '"', '[', 'n':
		return d.string()
	case 't', 'f':
		return d.token() == "true", nil
	}
	token := d.token()
	if whole, err := strconv.Atoi(token); err == nil {
		return whole, nil
	}
	n, _ := strconv.ParseFloat(token, 64) // one that is too large is infinite
	return n, nil
}
