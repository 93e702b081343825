package screentest

// A Terminal has 256 colours and a clipboard.
type Terminal struct {
	Clipboard string
	Kitty     bool // it can report releases
	releases  bool
}

// Colors implements [ui.Terminal], as the methods below do.
func (*Terminal) Colors() int { return 256 }

// ASCIIOnly is false.
func (*Terminal) ASCIIOnly() bool { return false }

// Copy fills the clipboard.
func (t *Terminal) Copy(text string) bool { t.Clipboard = text; return true }

// ReportReleases notes the wish.
func (t *Terminal) ReportReleases(on bool) { t.releases = on }

// SendsReleases reports whether releases are wished for and possible.
func (t *Terminal) SendsReleases() bool { return t.Kitty && t.releases }
