using Lintel.Compiling;
using Lintel.Host.Pane;

namespace Lintel.Host.Tests;

public sealed class EventPumpTests
{
    private readonly List<string> log = [];
    private readonly List<string> done = [];
    private int raises;

    [Fact]
    public void Execute_AfterManyPosts_RunsEachOnceAndOutlivesAFailure()
    {
        using var pump = Pump(() => true);
        pump.Post(() => throw new InvalidOperationException("Broken"));
        for (var post = 0; post < 3; post++) pump.Post(Note);
        Assert.Empty(done);
        pump.Execute();
        pump.Execute();
        Assert.Equal(["ran"], done);
        Assert.Contains("Broken", Assert.Single(log));
    }

    [Fact]
    public void Execute_FromInsideAPick_RunsNewWorkOnlyAfterIt()
    {
        using var pump = Pump(() => true);
        pump.Post(() =>
        {
            pump.Post(Note);
            pump.Execute();
            done.Add("picked");
        });
        pump.Execute();
        Assert.Equal(["picked", "ran"], done);
    }

    [Theory]
    [InlineData(0, 1, 0)]
    [InlineData(3, 4, 0)]
    [InlineData(int.MaxValue, EventPump.MostRaises, 1)]
    public void Post_WhenDenied_RaisesAgainABoundedNumberOfTimes(int denials, int expected, int complaints)
    {
        using var pump = Pump(() => raises > denials);
        pump.Post(Note);
        Assert.Equal((expected, complaints), (raises, log.Count));
        pump.Execute();
        Assert.Equal(["ran"], done);
    }

    [Fact]
    public void Post_WhileRevitExits_NeitherThrowsNorRuns()
    {
        var pump = Pump(() => throw new ObjectDisposedException("event"));
        pump.Post(Note);
        pump.Dispose();
        pump.Post(Note);
        pump.Execute();
        Assert.Equal((1, 0), (raises, done.Count));
    }

    [Fact]
    public async Task Queue_OnAnEventThatComesTooLate_NeverStartsTheRequest()
    {
        using var pump = Pump(() => true);
        var queue = new RevitQueue(pump, TimeSpan.FromMilliseconds(20), () => { });
        var refusal = await Assert.ThrowsAsync<ProblemException>(() => queue.Run(() => done.Remove("ran")));
        Note();
        pump.Execute();
        Assert.Equal((Codes.Busy, "ran"), (refusal.Problem.Code, Assert.Single(done)));
    }

    [Fact]
    public void Escape_PressedDuringAScript_StopsThatScriptAlone()
    {
        // It is still down from ending the command that kept the work waiting.
        var isDown = true;
        using var key = new EscapeKey(() => isDown, Timeout.InfiniteTimeSpan);
        using (Watchdog.Watch(TimeSpan.MaxValue, default))
        {
            Hold(true, false);
            Watchdog.Check();
            Hold(true, false);
            Assert.Equal(StopReason.Cancelled, Assert.Throws<ScriptStoppedException>(Watchdog.Check).Reason);
        }

        using (Watchdog.Watch(TimeSpan.MaxValue, default)) Watchdog.Check();

        void Hold(params bool[] states)
        {
            foreach (var state in states)
            {
                isDown = state;
                key.Look();
            }
        }
    }

    [Fact]
    public void Escape_WhileAScriptHoldsTheThread_IsSeenByAnother()
    {
        var looks = 0;
        using var key = new EscapeKey(() => ++looks % 2 == 0, TimeSpan.FromMilliseconds(1));
        using var script = Watchdog.Watch(TimeSpan.FromMinutes(1), default);
        var stop = Assert.Throws<ScriptStoppedException>(void () =>
        {
            for (; ; Thread.Sleep(1)) Watchdog.Check();
        });
        Assert.Equal(StopReason.Cancelled, stop.Reason);
    }

    private void Note() => done.Add("ran");

    private EventPump Pump(Func<bool> accepts) => new(
        () =>
        {
            Interlocked.Increment(ref raises);
            return accepts();
        },
        () => Task.CompletedTask,
        log.Add);
}
