package archive

import (
	"context"
	"runtime"

	"github.com/arcade/arcade/launcher/internal/parallel"
	"github.com/arcade/arcade/launcher/internal/registry"
	"github.com/arcade/arcade/launcher/internal/round"
	"github.com/arcade/arcade/storage"
)

// Remeasure completes a database's migration, by replaying the rounds of an
// earlier release. See [storage.DB.Remeasure].
func Remeasure(db *storage.DB, all registry.Registry, progress func(done, total int)) error {
	limits := parallel.Limits{Workers: runtime.GOMAXPROCS(0), Batch: 16}
	return db.Remeasure(all.IDs(), func(batch []storage.Journal) {
		replay := func(_ context.Context, i int) storage.Round { return remeasured(all, batch[i]) }
		next := 0
		for rounds := range parallel.Map(context.Background(), limits, parallel.Count(len(batch)), replay) {
			for _, r := range rounds {
				batch[next].Round = r
				next++
			}
		}
	}, progress)
}

// remeasured leaves a round that no longer replays as it is.
func remeasured(all registry.Registry, journal storage.Journal) storage.Round {
	r := journal.Round
	position, err := round.Load(all.ByID(r.Game), r.Options, round.FromStorage(journal.Moves))
	if err != nil {
		return r
	}
	replayed := r
	position.Tally(&replayed)
	r.Content, r.Measures, r.Assisted = replayed.Content, replayed.Measures, replayed.Assisted
	return r
}
