package charset

import (
	"io"

	"github.com/arcade/arcade/launcher/internal/i18n"
)

// Decode is Charset.Decode in the process's locale.
func Decode(typed string) string { return Named(i18n.Charset()).Decode(typed) }

// Writer is Charset.Writer in the process's locale.
func Writer(out io.Writer) io.Writer { return Named(i18n.Charset()).Writer(out) }
