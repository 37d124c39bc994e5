using System.Globalization;

namespace Lintel.Host.Pane;

/// <summary>When the pane's browser is built, built again or given up. Used only on the window's thread, and never throws.</summary>
internal sealed class PaneLife(IPaneView view, int year, BrowserFolders folders, Action<string> log)
{
    /// <summary>The oldest Chromium that the page is built for.</summary>
    public const int OldestRuntime = 111;

    /// <summary>The first runtime that is known to keep its window class apart from that of Revit's own browser.</summary>
    public const int SafeRuntime = 149;

    public const int MostRetries = 3;

    private const int LastYearWithOwnBrowser = 2025;
    private const int FolderIsTaken = unchecked((int)0x8007139F);

    private static readonly TimeSpan Forgiveness = TimeSpan.FromMinutes(5);

    private readonly List<DateTime> failures = [];
    private State state;
    private bool isRiskAccepted;

    /// <summary>Goes up whenever a browser is abandoned, so that its late news is ignored.</summary>
    private int attempt;

    private enum State
    {
        Empty,
        Loading,
        Running,
        Explaining,
        Stopped,
    }

    /// <summary>Ends when a load has had long enough.</summary>
    public Func<Task> Patience { get; init; } = () => Task.Delay(TimeSpan.FromSeconds(30));

    public Func<DateTime> Now { get; init; } = () => DateTime.UtcNow;

    public string DataFolder { get; private set; } = folders.Shared;

    public PaneNotice? Notice { get; private set; }

    public bool IsRunning => state == State.Running;

    /// <summary>Nothing starts before this: a browser does not finish starting in a window that is not shown.</summary>
    public Task Shown() => state == State.Empty && view.IsVisible ? Start() : Task.CompletedTask;

    /// <summary>Revit has destroyed or replaced the pane's window. That is no failure, and the next showing starts afresh.</summary>
    public void WindowLost()
    {
        if (state != State.Stopped) Abandon(State.Empty);
    }

    /// <summary>The notice's button.</summary>
    public Task Proceed()
    {
        if (state != State.Explaining) return Task.CompletedTask;
        isRiskAccepted |= Notice?.Trouble == Trouble.RiskyRuntime;
        failures.Clear();
        return Start();
    }

    public Task RendererDied(string cause) =>
        state == State.Running && MayRetry(cause) ? Load(view.Reload) : BrowserDied(cause);

    public Task BrowserDied(string cause) =>
        state is State.Loading or State.Running ? Recover(new PaneNotice(Trouble.Crashed, cause)) : Task.CompletedTask;

    public void Stop() => Abandon(State.Stopped);

    /// <summary>What speaks against starting a browser on this computer.</summary>
    public PaneNotice? Objection()
    {
        try
        {
            if (view.FindRuntime() is not { } version) return new(Trouble.NoRuntime);
            if (MajorOf(version) < OldestRuntime) return new(Trouble.OldRuntime, version);
            var isRisky = year <= LastYearWithOwnBrowser && MajorOf(version) < SafeRuntime;
            return isRisky ? new(Trouble.RiskyRuntime, version) : null;
        }
        catch (Exception error)
        {
            log($"The WebView2 Runtime could not be looked for: {error}");
            return new(Trouble.NotStarted, error.GetBaseException().Message);
        }
    }

    /// <summary>A version may end in its channel, as in <c>149.0.4001.0 canary</c>. One that cannot be read gets its chance.</summary>
    private static int MajorOf(string version) =>
        int.TryParse(version.Split('.')[0], NumberStyles.None, CultureInfo.InvariantCulture, out var major) ? major : int.MaxValue;

    private Task Start()
    {
        Abandon(State.Empty);
        var objection = Objection();
        if (objection is null || (objection.Trouble == Trouble.RiskyRuntime && isRiskAccepted)) return Load(() => view.Open(DataFolder));
        Explain(objection);
        return Task.CompletedTask;
    }

    private async Task Load(Func<Task> load)
    {
        var mine = ++attempt;
        state = State.Loading;
        var loading = Failure(load);
        // After Revit's thread was held for long, both have ended, and the load wins.
        await Task.WhenAny(loading, Patience());
        var failure = loading.IsCompleted ? await loading : new TimeoutException("The browser did not answer in time.");
        if (mine != attempt) return;
        if (failure is null)
        {
            state = State.Running;
            return;
        }

        log($"The pane did not load: {failure}");
        var isFolderSuspect = failure.GetBaseException().HResult == FolderIsTaken || (failure is TimeoutException && view.IsVisible);
        if (isFolderSuspect) DataFolder = folders.Own;
        await Recover(new PaneNotice(Trouble.NotStarted, failure.GetBaseException().Message));
    }

    private static async Task<Exception?> Failure(Func<Task> load)
    {
        try
        {
            await load();
            return null;
        }
        catch (Exception error)
        {
            return error;
        }
    }

    private Task Recover(PaneNotice notice)
    {
        Abandon(State.Empty);
        if (MayRetry(notice.Detail)) return Shown();
        Explain(notice);
        return Task.CompletedTask;
    }

    private bool MayRetry(string cause)
    {
        failures.RemoveAll(time => Now() - time > Forgiveness);
        if (failures.Count >= MostRetries) return false;
        failures.Add(Now());
        log($"The pane will be loaded again: {cause}");
        return true;
    }

    private void Explain(PaneNotice notice)
    {
        (state, Notice) = (State.Explaining, notice);
        log($"The pane shows a notice: {notice.Trouble} {notice.Detail}");
        view.Show(notice);
    }

    private void Abandon(State next)
    {
        attempt++;
        (state, Notice) = (next, null);
        view.Close();
    }
}
