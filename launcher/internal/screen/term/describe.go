package term

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	"github.com/gdamore/tcell/v2/terminfo/dynamic"
	"golang.org/x/text/encoding"

	"github.com/arcade/arcade/launcher/internal/host"
)

// builtIn returns copies of tcell's descriptions, since its own lookup changes
// them. It first cuts tcell off from the process's environment, which is one host's at most.
var builtIn = sync.OnceValue(func() map[string]terminfo.Terminfo {
	host.Conceal("NO_COLOR", "COLORTERM", "TCELL_TRUECOLOR", "LINES", "COLUMNS")
	tcell.SetEncodingFallback(tcell.EncodingFallbackUTF8) // whatever the locale, it writes UTF-8
	tcell.RegisterEncoding("US-ASCII", encoding.Nop)
	all := map[string]terminfo.Terminfo{}
	for _, name := range terminfo.TerminfoNames() {
		if info, err := terminfo.LookupTerminfo(name); err == nil {
			all[name] = *info
		}
	}
	return all
})

const commonest = "xterm-256color"

// lookUp finds the description of a host's terminal.
func lookUp(h *host.Host) (terminfo.Terminfo, error) {
	name := h.Env["TERM"]
	if info, ok := builtIn()[name]; ok {
		return info, nil
	}
	switch {
	case name == "" || name == "dumb":
		return terminfo.Terminfo{}, ErrUnusable
	case hasDirectColor(name), !h.May.Files: // a visitor's word is never given to infocmp
		return builtIn()[commonest], nil
	}
	info, _, err := dynamic.LoadTerminfo(name)
	if err != nil {
		return terminfo.Terminfo{}, ErrUnusable
	}
	return *info, nil
}

func hasDirectColor(name string) bool {
	return strings.Contains(name, "-direct") || strings.HasSuffix(name, "-truecolor")
}

// describe returns what tcell is to know of a host's terminal, and whether the
// terminal takes xterm's extensions.
func describe(h *host.Host) (_ *terminfo.Terminfo, extended bool, err error) {
	info, err := lookUp(h)
	if err != nil {
		return nil, false, err
	}
	direct := info.SetFgRGB != "" || info.Colors > 256 || hasDirectColor(h.Env["TERM"]) ||
		slices.Contains([]string{"truecolor", "24bit", "24-bit"}, h.Env["COLORTERM"])
	if info.Colors > 256 { // such an entry would take a palette index for red, green and blue
		palette := builtIn()[commonest]
		info.SetFg, info.SetBg, info.SetFgBg = palette.SetFg, palette.SetBg, palette.SetFgBg
	}
	info.SetFgRGB, info.SetBgRGB, info.SetFgBgRGB = "", "", ""
	switch {
	case h.Env["NO_COLOR"] != "":
		info.Colors = 0
	case direct && info.Colors > 0 && h.Env["TCELL_TRUECOLOR"] != "disable":
		const rgb = "8;2;%p1%d;%p2%d;%p3%d"
		info.SetFgRGB, info.SetBgRGB = csi+"3"+rgb+"m", csi+"4"+rgb+"m"
		info.SetFgBgRGB = csi + "3" + rgb + ";48;2;%p4%d;%p5%d;%p6%dm"
	default:
		info.Colors = min(info.Colors, 256)
	}
	// tcell would choose the keyboard's modes for such a terminal, which is for the decoder to do.
	extended = info.XTermLike || strings.HasPrefix(info.Name, "xterm")
	info.Name, info.XTermLike = strings.TrimPrefix(info.Name, "xterm"), false

	info.AttrOff = cmp.Or(strings.TrimPrefix(info.AttrOff, info.ExitAcs), info.AttrOff) // no other character set is ever entered
	info.PadChar = ""                                                                   // with it, tcell sleeps for a real VT100's sake
	info.Columns, info.Lines = 1, 1                                                     // of a first buffer, which the window's replaces
	return &info, extended, nil
}
