namespace Lintel.Host.Tests;

public class QueueTests
{
    private readonly HeldThread thread = new();
    private readonly List<int> ran = [];

    [Fact]
    public async Task Run_OneReleaseForManyPosts_RunsEachOnceInOrder()
    {
        var queue = new RevitQueue(thread, TimeSpan.FromHours(1), () => { });
        var (first, faulty, last) = (queue.Run(() => Note(1)), queue.Run<int>(() => throw new FormatException()), queue.Run(() => Note(3)));
        Assert.Equal(3, queue.Busy);

        thread.Release();
        thread.Release();

        Assert.Equal((1, 3), (await first, await last));
        await Assert.ThrowsAsync<FormatException>(() => faulty);
        Assert.Equal([1, 3], ran);
        Assert.Equal(0, queue.Busy);
    }

    [Fact]
    public async Task Run_WaitedTooLong_IsRefusedAndNeverStartsLate()
    {
        var queue = new RevitQueue(thread, TimeSpan.FromMilliseconds(1), () => { });
        var refusal = await Assert.ThrowsAsync<ProblemException>(() => queue.Run(() => Note(1)));

        thread.Release();

        Assert.Equal(Codes.Busy, refusal.Problem.Code);
        Assert.Empty(ran);
    }

    [Fact]
    public async Task Run_BehindLintelsOwnWork_IsNotBlamedOnRevit()
    {
        var queue = new RevitQueue(new AtOnce(), TimeSpan.FromMilliseconds(100), () => { });
        var refusal = await Task.Run(() => queue.Run(WaitForAnother));

        Assert.StartsWith("Lintel is still at work", refusal.Message);
        Assert.Empty(ran);

        ProblemException WaitForAnother() => Assert.Throws<ProblemException>(() => queue.Run(() => Note(1)).GetAwaiter().GetResult());
    }

    [Fact]
    public async Task Run_CancelledOnceStarted_StillGivesItsOutcome()
    {
        using var cancellation = new CancellationTokenSource();
        var outcome = new RevitQueue(thread, TimeSpan.FromHours(1), () => { }).Run(CancelThenFinish, cancellation.Token);
        thread.Release();
        Assert.Equal(1, await outcome);

        int CancelThenFinish()
        {
            cancellation.Cancel();
            return 1;
        }
    }

    [Fact]
    public async Task Run_TooManyWaiting_RefusesOnlyTheExcess()
    {
        var queue = new RevitQueue(thread, TimeSpan.FromHours(1), () => { });
        var waiting = Enumerable.Range(0, RevitQueue.MostWaiting).Select(number => queue.Run(() => number)).ToList();

        Assert.Equal(Codes.Busy, (await Assert.ThrowsAsync<ProblemException>(() => queue.Run(() => -1))).Problem.Code);
        thread.Release();
        Assert.Equal(Enumerable.Range(0, RevitQueue.MostWaiting), await Task.WhenAll(waiting));
    }

    [Theory]
    [InlineData(Codes.Busy, 2)]
    [InlineData(Codes.ScriptFailed, 1)]
    public async Task Once_RepeatedAfterFailing_RunsAgainOnlyIfItNeverStarted(string code, int runs)
    {
        var (keys, request) = (new RequestKeys(), new Input(Wire.Parse("""{"key":"k"}"""), "", Codes.InvalidParams));
        for (var attempt = 0; attempt < 2; attempt++)
            Assert.Equal(code, (await Assert.ThrowsAsync<ProblemException>(() => keys.Once("method", request, Fail))).Problem.Code);
        Assert.Equal(runs, ran.Count);

        Task<object> Fail(CancellationToken _) => throw new ProblemException(code, $"Attempt {Note(0)} failed.", "");
    }

    private int Note(int number)
    {
        ran.Add(number);
        return number;
    }

    /// <summary>Serves the first post and, as Revit does while a handler runs, no other.</summary>
    private sealed class AtOnce : IRevitThread
    {
        private int posts;

        public void Post(Action runWaiting)
        {
            if (Interlocked.Increment(ref posts) == 1) runWaiting();
        }
    }
}
