package parallel

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"
)

func TestResultsKeepTheirOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limits := Limits{Workers: rapid.IntRange(1, 9).Draw(t, "workers"), Batch: rapid.IntRange(1, 50).Draw(t, "batch")}
		count := rapid.IntRange(0, 500).Draw(t, "count")
		var got []int
		for batch := range Map(context.Background(), limits, Count(count), func(_ context.Context, i int) int { return i }) {
			if got = append(got, batch...); len(batch) > limits.Batch {
				t.Fatalf("a batch of %d", len(batch))
			}
		}
		if !slices.Equal(got, slices.Collect(Count(count))) {
			t.Fatalf("got %v", got)
		}
	})
}

// The tests in a bubble fail if a goroutine is left behind, and their clock is simulated.

func TestSlowWorkIsSharedOneByOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		for range Map(t.Context(), Limits{Workers: 4, Batch: 100}, Count(40), func(context.Context, int) bool { time.Sleep(time.Second); return true }) {
		}
		if took := time.Since(began); took != 10*time.Second {
			t.Errorf("40 seconds of work took 4 workers %v", took)
		}
	})
}

func TestLittleIsTakenWhileTheReaderWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var taken atomic.Int64
		for range Map(t.Context(), Limits{Workers: 2, Batch: 10}, Count(1e9), func(context.Context, int) int64 { return taken.Add(1) }) {
			synctest.Wait()
			break
		}
		if most := int64(10 * (2*lookahead + 1)); taken.Load() > most {
			t.Errorf("%d inputs were taken, want at most %d", taken.Load(), most)
		}
	})
}

func TestACancelDoesNotWaitForWorkThatIgnoresIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		release := make(chan struct{})
		var once sync.Once
		for batch := range Map(ctx, Limits{Workers: 2, Batch: 10}, Count(100), func(context.Context, int) bool { once.Do(cancel); <-release; return true }) {
			t.Errorf("got %v after the cancel", batch)
		}
		close(release)
	})
}

type load int

func (l load) Size() int { return int(l) }

func TestBytesInHandStayWithinTheLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		inputs := slices.Concat(slices.Repeat([]load{1}, 500), slices.Repeat([]load{400, 400, 400, 5000}, 10))
		var inHand atomic.Int64
		work := func(_ context.Context, l load) load {
			if now := inHand.Add(int64(l)); now > max(1000, int64(l)) {
				t.Errorf("%d bytes are in hand", now)
			}
			time.Sleep(time.Duration(l) * time.Microsecond)
			return l
		}
		var got []load
		for batch := range Map(t.Context(), Limits{Workers: 8, Batch: 100, Bytes: 1000}, slices.Values(inputs), work) {
			for _, l := range batch {
				inHand.Add(-int64(l))
			}
			got = append(got, batch...)
		}
		if !slices.Equal(got, inputs) {
			t.Errorf("got %v", got)
		}
	})
}
