package command

import (
	"fmt"
	"io"
	"strings"

	"github.com/arcade/arcade/launcher/internal/output"
)

// display is standard output for what people read. Data is always UTF-8.
func (a *app) display() io.Writer { return a.Host.Env.Charset().Writer(a.stdout) }

// asides is standard error, for people too.
func (a *app) asides() io.Writer { return a.Host.Env.Charset().Writer(a.stderr) }

// warn prints one line on standard error.
func (a *app) warn(err error) {
	fmt.Fprintln(a.asides(), a.program.Name+":", a.Printer.Error(err))
}

// printLines prints text for people.
func (a *app) printLines(lines ...string) error {
	_, err := a.display().Write([]byte(strings.Join(lines, "\n") + "\n"))
	return err
}

// printJSON prints one value on a line.
func (a *app) printJSON(value any) error {
	line, err := output.AppendJSON(nil, value)
	if err == nil {
		_, err = a.stdout.Write(append(line, '\n'))
	}
	return err
}

func left(heading string) output.Column { return output.Column{Heading: heading} }

func right(heading string) output.Column { return output.Column{Heading: heading, Right: true} }
