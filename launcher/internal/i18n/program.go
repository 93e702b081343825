package i18n

import "strings"

// OfProgram returns a printer whose advice, such as "try arcade import", names another program.
func (p Printer) OfProgram(program string) Printer {
	p.program = program
	return p
}

// rename is not for a game's texts, in which the word is likely to be just a word.
func (p Printer) rename(wording string) string {
	if p.program == "" {
		return wording
	}
	return strings.ReplaceAll(wording, "arcade ", p.program+" ")
}
