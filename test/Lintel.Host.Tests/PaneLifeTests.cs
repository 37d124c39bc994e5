using System.Runtime.InteropServices;
using Lintel.Host.Pane;

namespace Lintel.Host.Tests;

public sealed class PaneLifeTests
{
    private readonly View view = new();
    private readonly BrowserFolders folders = new("browser", 2024, 77);
    private TaskCompletionSource timeout = new();
    private DateTime now = new(2026, 1, 1);

    private string Open => $"open {folders.Shared}";

    [Fact]
    public async Task Shown_OnlyTheFirstTimeItIsVisible_BuildsTheBrowser()
    {
        var life = Life();
        view.IsVisible = false;
        await life.Shown();
        Assert.Empty(view.Done);

        view.IsVisible = true;
        await life.Shown();
        await life.Shown();
        Assert.Equal([Open], view.Done);
        Assert.True(life.IsRunning);
    }

    [Theory]
    [InlineData(2027, null, "NoRuntime")]
    [InlineData(2027, "99.0.1150.38", "OldRuntime")]
    [InlineData(2022, "110.0.1587.69", "OldRuntime")]
    [InlineData(2022, "111.0.1661.41", "RiskyRuntime")]
    [InlineData(2025, "148.0.3967.54", "RiskyRuntime")]
    [InlineData(2025, "149.0.4001.0 canary", null)]
    [InlineData(2026, "111.0.1661.41", null)]
    public async Task Shown_WithARuntime_ExplainsBeforeAnyBrowserStarts(int year, string? runtime, string? trouble)
    {
        view.Runtime = () => runtime;
        await Life(year).Shown();
        Assert.Equal([trouble ?? Open], view.Done);
    }

    [Fact]
    public async Task Proceed_AfterTheRuntimeWasInstalled_Opens()
    {
        var life = Life();
        view.Runtime = () => null;
        await life.Shown();
        await life.Proceed();
        view.Runtime = () => "150.0.0.0";
        await life.Proceed();
        await life.Proceed();
        Assert.Equal(["NoRuntime", "NoRuntime", Open], view.Done);
    }

    [Fact]
    public async Task Proceed_PastTheWarning_IsAskedForOnce()
    {
        var life = Life();
        view.Runtime = () => "120.0.0.0";
        await life.Shown();
        await life.Proceed();
        life.WindowLost();
        await life.Shown();
        Assert.Equal(["RiskyRuntime", Open, "close", Open], view.Done);
    }

    [Fact]
    public async Task Shown_WhenTheLoaderIsMissing_SaysWhy()
    {
        var life = Life();
        view.Runtime = () => throw new DllNotFoundException("No WebView2Loader.dll");
        await life.Shown();
        Assert.Equal(new PaneNotice(Trouble.NotStarted, "No WebView2Loader.dll"), life.Notice);
    }

    [Fact]
    public async Task Shown_WhenTheFolderIsTaken_UsesItsOwn()
    {
        view.Loads.Enqueue(Task.FromException(Marshal.GetExceptionForHR(unchecked((int)0x8007139F))!));
        await Life().Shown();
        Assert.Equal([Open, "close", $"open {folders.Own}"], view.Done);
    }

    [Fact]
    public async Task Shown_WhenTheBrowserHangs_StartsAnotherAndIgnoresTheFirst()
    {
        var (life, hung) = (Life(), new TaskCompletionSource());
        view.Loads.Enqueue(hung.Task);
        var shown = life.Shown();
        RunOutOfPatience();
        await shown;
        hung.SetException(new IOException("Too late"));
        Assert.Equal([Open, "close", $"open {folders.Own}"], view.Done);
        Assert.True(life.IsRunning);
    }

    [Fact]
    public async Task Shown_WhenHiddenBeforeItHasStarted_WaitsToBeShownAgain()
    {
        var life = Life();
        view.Loads.Enqueue(new TaskCompletionSource().Task);
        var shown = life.Shown();
        view.IsVisible = false;
        RunOutOfPatience();
        await shown;
        Assert.Equal([Open, "close"], view.Done);

        view.IsVisible = true;
        await life.Shown();
        Assert.Equal([Open, "close", Open], view.Done);
    }

    [Fact]
    public async Task Shown_WhenEveryStartFails_GivesUpAndOffersRetry()
    {
        var life = Life();
        for (var start = 0; start <= PaneLife.MostRetries; start++) view.Loads.Enqueue(Task.FromException(new IOException("Disk full")));
        await life.Shown();
        await life.Shown();
        Assert.Equal(new PaneNotice(Trouble.NotStarted, "Disk full"), life.Notice);
        Assert.Equal(1 + PaneLife.MostRetries, view.Done.Count(step => step == Open));

        await life.Proceed();
        Assert.True(life.IsRunning);
    }

    [Fact]
    public async Task Crashes_ReloadForARendererAndRebuildForABrowser_UpToTheCap()
    {
        var life = Life();
        await life.Shown();
        await life.RendererDied("Out of memory");
        await life.BrowserDied("Killed");
        await life.RendererDied("Out of memory");
        await life.RendererDied("Out of memory");
        await life.BrowserDied("Of the one that is closed");
        Assert.Equal([Open, "reload", "close", Open, "reload", "close", "Crashed"], view.Done);
    }

    [Fact]
    public async Task Crashes_HoursApart_AreAlwaysRecoveredFrom()
    {
        var life = Life();
        await life.Shown();
        for (var crash = 0; crash < 10; crash++, now = now.AddHours(1)) await life.BrowserDied("Runtime updated");
        Assert.True(life.IsRunning);
    }

    [Fact]
    public async Task WindowLost_HoweverOften_IsNoFailure()
    {
        var life = Life();
        for (var document = 0; document < 10; document++)
        {
            life.WindowLost();
            await life.Shown();
        }

        Assert.Equal(10, view.Done.Count(step => step == Open));
        Assert.True(life.IsRunning);
    }

    [Fact]
    public async Task Stop_WhileLoading_ClosesForGood()
    {
        var (life, loading) = (Life(), new TaskCompletionSource());
        view.Loads.Enqueue(loading.Task);
        var shown = life.Shown();
        life.Stop();
        loading.SetException(new ObjectDisposedException("control"));
        await shown;
        life.WindowLost();
        await Task.WhenAll(life.Shown(), life.Proceed(), life.RendererDied("Exit"), life.BrowserDied("Exit"));
        Assert.Equal([Open, "close"], view.Done);
    }

    [Fact]
    public void Notices_InBothLanguages_GiveTheCauseAndTheCure()
    {
        foreach (var notice in Enum.GetValues<Trouble>().Select(trouble => new PaneNotice(trouble, "105.0")))
        {
            Assert.DoesNotMatch(@"\p{IsCJKUnifiedIdeographs}", Words("de"));
            Assert.Matches(@"^(.*\p{IsCJKUnifiedIdeographs}.*\n?){3}$", Words("zh-TW"));
            Assert.Matches(@"https://developer\.microsoft\.com|lintel\.log", Words("en-US"));
            Assert.Equal(notice.Trouble != Trouble.NoRuntime, Words("zh-CN").Contains("105.0"));

            string Words(string language)
            {
                var revit = new Appearance(Theme.Dark, language);
                return $"{notice.Cause(revit)}\n{notice.Cure(revit, "lintel.log")}\n{notice.Button(revit)}";
            }
        }
    }

    private PaneLife Life(int year = 2024) => new(view, year, folders, _ => { }) { Patience = () => timeout.Task, Now = () => now };

    private void RunOutOfPatience() => Interlocked.Exchange(ref timeout, new()).SetResult();

    private sealed class View : IPaneView
    {
        private bool hasBrowser;

        public List<string> Done { get; } = [];

        /// <summary>How the next loads end. After these, they succeed.</summary>
        public Queue<Task> Loads { get; } = [];

        public Func<string?> Runtime { get; set; } = () => "150.0.4078.0";

        public bool IsVisible { get; set; } = true;

        public string? FindRuntime() => Runtime();

        public Task Open(string dataFolder)
        {
            hasBrowser = true;
            return Load($"open {dataFolder}");
        }

        public Task Reload() => Load("reload");

        public void Close()
        {
            if (hasBrowser) Done.Add("close");
            hasBrowser = false;
        }

        public void Show(PaneNotice notice) => Done.Add($"{notice.Trouble}");

        private Task Load(string step)
        {
            Done.Add(step);
            return Loads.TryDequeue(out var load) ? load : Task.CompletedTask;
        }
    }
}
