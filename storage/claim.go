package storage

// A Claim says which of a player's rounds of one puzzle may pay. A round that
// may not becomes practice. Rounds are of one puzzle if they share a Puzzle or a
// Content that is not empty. Under any claim but Always, a round that comes to
// its result after help was taken in another of them is Assisted too.
type Claim int

// The claims.
const (
	Always       Claim = iota // every round
	FirstAttempt              // only the first to be saved
	FirstWin                  // only the first to be won, be it in practice
)

// judge reports whether another round has used up the puzzle's one payment, and
// whether help was taken in another. r is what old is about to become.
func (c *conn) judge(old, r Round, claim Claim) (claimed, assisted bool, err error) {
	switch {
	case claim == Always || r.Opponent != "":
		return false, false, nil
	case claim == FirstAttempt && old.ID == 0:
		claimed, err = c.anotherAttempt(r, "1")
	case claim == FirstAttempt && r.Content != old.Content:
		byContent := r // a later attempt under the same Puzzle takes nothing from this one
		byContent.Puzzle = ""
		claimed, err = c.anotherAttempt(byContent, "1")
	case claim == FirstWin && r.Outcome == Won && old.Outcome != Won:
		claimed, err = c.anotherAttempt(r, "outcome = 1")
	}
	if err == nil && r.Outcome != old.Outcome {
		assisted, err = c.anotherAttempt(r, "assisted")
	}
	return claimed, assisted, err
}

// anotherAttempt reports whether another of the player's rounds of that puzzle
// meets a condition.
func (c *conn) anotherAttempt(r Round, condition string) (bool, error) {
	others := " AND player = ?1 AND game = ?2 AND id <> ?3 AND opponent = '' AND " + condition
	return c.exists("SELECT 1 FROM rounds INDEXED BY by_puzzle WHERE ?4 <> '' AND puzzle = ?4"+others+
		" UNION ALL SELECT 1 FROM rounds INDEXED BY by_content WHERE content <> '' AND content = ?5"+others,
		r.Player, r.Game, r.ID, r.Puzzle, r.Content)
}
