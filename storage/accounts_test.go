//go:build cgo

package storage

import (
	"bytes"
	"testing"
	"time"
)

func TestANameAndAKeyHaveOneOwner(t *testing.T) {
	db := fresh(t)
	check(t, db.Enroll("Ada", "ada", "k1"))
	check(t, db.AddKey("Ada", "k2"))
	check(t, db.Ban("Ada", true))
	equal(t, "the same name", db.Enroll("Ada", "other", "k3"), ErrNameTaken)
	equal(t, "a like name", db.Enroll("ADA", "ada", "k3"), ErrNameTaken)
	equal(t, "the same key", db.Enroll("bo", "bo", "k2"), ErrKeyTaken)
	equal(t, "a key twice", db.AddKey("Ada", "k1"), ErrKeyTaken)
	equal(t, "a key for nobody", db.AddKey("bo", "k3"), ErrNoAccount)
	equal(t, "a ban on nobody", db.Ban("bo", true), ErrNoAccount)
	_, err := db.AccountOf("k3")
	equal(t, "an unknown key", err, ErrNoAccount)
	account := must(db.AccountOf("k2"))
	equal(t, "account", account, Account{"Ada", []string{"k1", "k2"}, account.Joined, true})
	equal(t, "accounts", must(db.Accounts()), []Account{account})
}

func TestARenamedPlayerKeepsEverything(t *testing.T) {
	db := fresh(t)
	check(t, db.Enroll("ada", "ada", "k1"))
	check(t, db.Enroll("bo", "bo", "k2"))
	match := won(newRound("bo"), 0, time.Second)
	match.Opponent, match.Seat = "ada", 1
	for _, r := range []Round{won(newRound("ada"), 47, time.Second), match, newRound("cy")} {
		check(t, db.Save(&r, 0, nil, Always))
	}
	check(t, db.SetMemo("ada", "settings", "dark"))
	check(t, db.Invite(&Invitation{From: "ada", To: "bo"}))
	check(t, db.Invite(&Invitation{From: "bo", To: "ada"}))

	equal(t, "to an account", db.Rename("ada", "Bo", "bo"), ErrNameTaken)
	equal(t, "to a history", db.Rename("ada", "cy", "cy"), ErrNameTaken)
	equal(t, "of nobody", db.Rename("di", "eve", "eve"), ErrNoAccount)
	check(t, db.Rename("ada", "Ada", "ada"))

	equal(t, "account", must(db.AccountOf("k1")).Name, "Ada")
	equal(t, "players", must(db.Players()), []string{"Ada", "bo", "cy"})
	equal(t, "history", len(collect(t, db.Rounds(Filter{Player: "Ada", EitherSeat: true}))), 2)
	equal(t, "standings", must(db.Standings(Contest{Game: "mines", Variant: "9", Measure: Seconds})), []Standing{{1, "Ada", 1, 1}})
	equal(t, "tallies", must(db.Tallies("", time.Time{})), []Tally{{1, "bo", 1, 0, 0}, {2, "Ada", 0, 0, 1}})
	equal(t, "against them", must(db.Rivals("bo", "", time.Time{})), map[string]Tally{"Ada": {0, "bo", 1, 0, 0}})
	equal(t, "memo", must(db.Memo("Ada", "settings")), "dark")
	equal(t, "invitations", len(must(db.Invitations("Ada"))), 2)
}

func TestEitherPlayerFindsAnInvitationAndThenTheMatch(t *testing.T) {
	db := fresh(t)
	old := Invitation{From: "ada", To: "bo", Game: "g", Options: map[string]string{"size": "8"}, Seat: 2, Sent: time.UnixMilli(5)}
	renewed := old
	check(t, db.Invite(&old))
	check(t, db.Invite(&renewed))
	equal(t, "taking the old one", must(db.Withdraw(old.ID)), false)
	for player, want := range map[string][]Invitation{"ada": {renewed}, "bo": {renewed}, "cy": nil} {
		equal(t, player, must(db.Invitations(player)), want)
	}
	equal(t, "taking it twice", []bool{must(db.Withdraw(renewed.ID)), must(db.Withdraw(renewed.ID))}, []bool{true, false})

	match := newRound("ada")
	match.Opponent, match.Seat, match.Turn = "bo", 2, 1
	check(t, db.Save(&match, 0, nil, Always))
	check(t, db.Save(new(newRound("bo")), 0, nil, Always))
	match.Turn = 2
	check(t, db.Save(&match, 0, numbered(0, 1), Always))
	for _, player := range []string{"ada", "bo"} {
		equal(t, player, collect(t, db.Rounds(Filter{Player: player, EitherSeat: true, Matches: true, Open: true})), []Round{match})
	}
	seen := match.SeenBy("bo")
	equal(t, "as bo sees it", []any{seen.Player, seen.Opponent, seen.Seat, seen.Turn}, []any{"bo", "ada", 1, 2})
}

func TestEachDatabaseKeepsASecretOfItsOwn(t *testing.T) {
	path := tempPath(t)
	secret := must(openAt(t, path).Secret())
	equal(t, "again", must(openAt(t, path).Secret()), secret)
	if len(secret) != 32 || bytes.Equal(secret, must(fresh(t).Secret())) {
		t.Errorf("the secret is %x", secret)
	}
}
