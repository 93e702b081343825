package plugin

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/arcade/arcade/games"
)

// encode returns a message as a line of JSON. Fields that are zero are left out.
func encode(message any) []byte {
	var e encoder
	e.value(reflect.ValueOf(message))
	e.WriteByte('\n')
	return e.Bytes()
}

type encoder struct{ bytes.Buffer }

func (e *encoder) value(v reflect.Value) {
	switch v.Type() {
	case textType:
		e.text(v.Interface().(games.Text))
	case cellType:
		fmt.Fprintf(e, "[%d,%d]", v.Field(0).Int(), v.Field(1).Int())
	case durationType:
		e.number(float64(v.Int()) / float64(time.Millisecond))
	case marksType:
		e.marks(v.Interface().(map[games.Cell]games.Mark))
	case bytesType:
		e.quote(base64.StdEncoding.EncodeToString(v.Bytes()))
	case spotType:
		if name := v.Field(0).String(); name != "" {
			e.quote(name)
		} else {
			e.value(v.Field(1))
		}
	default:
		e.byKind(v)
	}
}

func (e *encoder) byKind(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		e.quote(v.String())
	case reflect.Bool:
		e.WriteString(strconv.FormatBool(v.Bool()))
	case reflect.Float64:
		e.number(v.Float())
	case reflect.Int:
		if names, n := constants[v.Type()], int(v.Int()); 0 <= n && n < len(names) {
			e.quote(names[n])
		} else {
			e.WriteString(strconv.Itoa(n))
		}
	case reflect.Pointer:
		if v.IsNil() {
			e.WriteString("null")
		} else {
			e.value(v.Elem())
		}
	case reflect.Slice:
		e.each("[]", v.Len(), func(i int) { e.value(v.Index(i)) })
	case reflect.Map:
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return cmp.Compare(a.String(), b.String()) })
		e.each("{}", len(keys), func(i int) {
			e.key(keys[i].String())
			e.value(v.MapIndex(keys[i]))
		})
	case reflect.Struct:
		e.object(v)
	default:
		e.finding(v.Interface())
	}
}

func (e *encoder) object(v reflect.Value) {
	e.WriteByte('{')
	start := e.Len()
	for _, f := range fieldsOf(v.Type()) {
		member := v.FieldByIndex(f.index)
		if member.IsZero() {
			continue
		}
		if e.Len() > start {
			e.WriteByte(',')
		}
		e.key(f.name)
		e.value(member)
	}
	e.WriteByte('}')
}

// each writes count items between brackets.
func (e *encoder) each(brackets string, count int, item func(int)) {
	e.WriteByte(brackets[0])
	for i := range count {
		if i > 0 {
			e.WriteByte(',')
		}
		item(i)
	}
	e.WriteByte(brackets[1])
}

func (e *encoder) key(name string) {
	e.quote(name)
	e.WriteByte(':')
}

func (e *encoder) quote(text string) {
	e.WriteByte('"')
	for _, char := range text {
		switch {
		case char == '"' || char == '\\':
			e.WriteByte('\\')
			e.WriteRune(char)
		case char == '\n':
			e.WriteString(`\n`)
		case char < ' ':
			fmt.Fprintf(e, `\u%04x`, char)
		default:
			e.WriteRune(char)
		}
	}
	e.WriteByte('"')
}

func (e *encoder) number(n float64) {
	if math.IsNaN(n) || math.IsInf(n, 0) {
		e.WriteString("null")
		return
	}
	e.WriteString(strconv.FormatFloat(n, 'f', -1, 64))
}

func (e *encoder) marks(marks map[games.Cell]games.Mark) {
	list := make([]marking, 0, len(marks))
	for cell, mark := range marks {
		list = append(list, marking{cell, mark})
	}
	slices.SortFunc(list, func(a, b marking) int { return cmp.Or(a.At.Row-b.At.Row, a.At.Col-b.At.Col) })
	e.value(reflect.ValueOf(list))
}

func (e *encoder) text(t games.Text) {
	if len(t.Args) == 0 && !strings.Contains(t.Format, "%") {
		e.quote(t.Format)
		return
	}
	e.formatted(t)
}

func (e *encoder) formatted(t games.Text) {
	e.WriteString(`{"format":`)
	e.quote(t.Format)
	e.WriteString(`,"args":`)
	e.each("[]", len(t.Args), func(i int) { e.argument(t.Args[i]) })
	e.WriteByte('}')
}

// argument keeps what decides how a value is printed and translated.
func (e *encoder) argument(arg any) {
	switch arg := arg.(type) {
	case games.Text:
		e.formatted(arg)
		return
	case error:
		e.formatted(textOf(arg))
		return
	case fmt.Stringer:
		e.quote(arg.String())
		return
	}
	switch v := reflect.ValueOf(arg); {
	case v.CanInt(), v.CanUint(), v.Kind() == reflect.Bool:
		fmt.Fprint(e, arg)
	case v.CanFloat():
		e.number(v.Float())
		if v.Float() == math.Trunc(v.Float()) && !math.IsInf(v.Float(), 0) {
			e.WriteString(".0")
		}
	case v.Kind() == reflect.Slice && v.Type().Elem().Kind() == reflect.Uint8:
		e.quote(string(v.Bytes()))
	default:
		e.quote(fmt.Sprint(arg))
	}
}

// finding writes the value of a [games.Field].
func (e *encoder) finding(value any) {
	if fields, isObject := value.([]games.Field); isObject {
		e.each("{}", len(fields), func(i int) {
			e.key(fields[i].Key)
			e.finding(fields[i].Value)
		})
		return
	}
	plain := json.NewEncoder(e)
	plain.SetEscapeHTML(false)
	if err := plain.Encode(value); err != nil {
		panic(err)
	}
	e.Truncate(e.Len() - len("\n"))
}
