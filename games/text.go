package games

import "fmt"

// A Text is a message that the launcher translates before it fills in the
// arguments. Arguments that are Texts or errors are translated in turn; a
// translation may reorder them, as in "%[2]d".
type Text struct {
	Format string // English, for fmt.Sprintf; the key in Info.Translations
	Args   []any
}

// Textf returns a Text. Use Textf("%s", s) for what must stay as it is.
func Textf(format string, args ...any) Text {
	if false {
		_ = fmt.Sprintf(format, args...) // lets go vet check the callers
	}
	return Text{Format: format, Args: args}
}

// String returns the text in English.
func (t Text) String() string { return fmt.Sprintf(t.Format, t.Args...) }

// An Error is a refusal that the launcher can translate. Any other error works
// too, and shows as it is.
type Error struct {
	Reason Text

	// Instead, on an error from [Dealer.Deal], holds option values with which
	// the deal would succeed. The launcher offers that round to the player.
	Instead Options

	// Quiet marks a refusal that the picture makes plain, such as a piece that
	// meets a wall. Only line mode, which has no picture to watch, reports it.
	Quiet bool
}

// Errorf returns an [*Error]. It takes %v for an error, not %w.
func Errorf(format string, args ...any) error {
	return &Error{Reason: Textf(format, args...)}
}

// Error returns the reason in English.
func (e *Error) Error() string { return e.Reason.String() }

// Unwrap returns the errors among the reason's arguments.
func (e *Error) Unwrap() []error {
	var causes []error
	for _, arg := range e.Reason.Args {
		if cause, ok := arg.(error); ok {
			causes = append(causes, cause)
		}
	}
	return causes
}

// excerpt keeps a message short, however long the input that it quotes.
func excerpt(input string) string {
	const most = 24
	runes := 0
	for i := range input {
		if runes++; runes > most {
			return input[:i] + "..."
		}
	}
	return input
}
