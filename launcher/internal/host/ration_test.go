package host

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestLongWorkWaitsOnlyForItsOwnKind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := &Host{House: NewHouse(time.UTC, nil)}
		huge := Play.Of("mines", map[string]string{"rows": "100"})
		for _, lane := range []Lane{huge, Help} {
			for range max(1, cores/2) {
				ctx, done := h.Ration(t.Context(), lane)
				context.AfterFunc(ctx, done) // it takes all the time that it gets
			}
		}
		began := time.Now()
		for _, c := range []struct {
			lane Lane
			wait time.Duration
		}{{Play.Of("mines", map[string]string{"rows": "9"}), 0}, {Play.Of("tiles", nil), 0}, {huge, h.House.SolverTime}} {
			_, done := h.Ration(t.Context(), c.lane)
			done()
			if waited := time.Since(began); waited != c.wait {
				t.Errorf("%s waited %v, want %v", c.lane, waited, c.wait)
			}
		}
		ctx, done := h.Ration(t.Context(), Help)
		<-ctx.Done()
		done()
		if !errors.Is(ctx.Err(), context.DeadlineExceeded) || len(h.House.lanes.queues) > 0 {
			t.Errorf("the work ended with %v, and left %v", ctx.Err(), h.House.lanes.queues)
		}
	})
}
