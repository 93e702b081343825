//go:build cgo

package storage_test

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/arcade/arcade/storage"
)

func Example() {
	directory, err := os.MkdirTemp("", "arcade")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(directory)
	db, err := storage.Open(filepath.Join(directory, "arcade.db"))
	if err != nil {
		log.Fatal(err)
	}
	defer db.Close()

	// The same puzzle is won twice, and pays once.
	for range 2 {
		round := storage.Round{
			Player: "ada", Game: "sudoku", Puzzle: "seed 7", Started: time.Now(),
			Outcome: storage.Won, Closed: true, Points: 50,
		}
		if err := db.Save(&round, 0, []storage.Move{{Text: "set 1 1 5"}}, storage.FirstWin); err != nil {
			log.Fatal(err)
		}
	}
	for round, err := range db.Rounds(storage.Filter{Player: "ada", OldestFirst: true}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(round.ID, round.Outcome, round.Points, round.Practice)
	}
	fmt.Println(db.Total("ada"))
	// Output:
	// 1 won 50 false
	// 2 won 0 true
	// 50 <nil>
}
