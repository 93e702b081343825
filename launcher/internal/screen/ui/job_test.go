package ui

import (
	"context"
	"fmt"
	"strings"
	"testing"
)

func TestAPanicInAJobComesToTheEventLoop(t *testing.T) {
	win := NewWindow(t.Context(), nil)
	win.Go(0, func(context.Context) func() { panic("a fault") })
	defer func() {
		if report := fmt.Sprint(recover()); !strings.HasPrefix(report, "a fault") || !strings.Contains(report, "job_test.go") {
			t.Errorf("the loop got %s", report)
		}
	}()
	(<-win.Finished())()
}
