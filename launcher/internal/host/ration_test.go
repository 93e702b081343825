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
		huge := Play.Of("mines", "custom")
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
		}{{Play.Of("mines", "beginner"), 0}, {Play.Of("tiles", "custom"), 0}, {huge, h.House.SolverTime}} {
			_, done := h.Ration(t.Context(), c.lane)
			done()
			if waited := time.Since(began); waited != c.wait {
				t.Errorf("%s waited %v, want %v", c.lane, waited, c.wait)
			}
		}
		ctx, done := h.Ration(t.Context(), Help)
		<-ctx.Done()
		done()
		if !errors.Is(ctx.Err(), context.DeadlineExceeded) {
			t.Errorf("the work ended with %v", ctx.Err())
		}
	})
}
