using System.Collections.Concurrent;
using CsCheck;
using Lintel.Host.Pane;

namespace Lintel.Host.Tests;

/// <summary>Who may talk to the host, and who hears its replies. The addresses are only compared, never visited.</summary>
public sealed class PaneBridgeTests : IDisposable
{
    private readonly BlockingCollection<Action> browserThread = [];
    private readonly List<string> sent = [];
    private readonly List<string> log = [];

    [Theory]
    [InlineData("https://lintel.invalid/index.html", true, true)]
    [InlineData("https://lintel.invalid/index.html?a=1#b", true, true)]
    [InlineData("https://lintel.invalid/NOTICES.md", true, false)]
    [InlineData("https://lintel.invalid/index.html.txt", true, false)]
    [InlineData("http://lintel.invalid/index.html", false, false)]
    [InlineData("https://lintel.invalid:8443/index.html", false, false)]
    [InlineData("https://lintel.invalid.example/index.html", false, false)]
    [InlineData("https://lintel.invalid@other.invalid/index.html", false, false)]
    [InlineData("https://other.invalid/#https://lintel.invalid/index.html", false, false)]
    [InlineData("blob:https://lintel.invalid/1234", false, false)]
    [InlineData("file:///C:/Users/me/dropped.html", false, false)]
    [InlineData("about:blank", false, false)]
    [InlineData("", false, false)]
    [InlineData(null, false, false)]
    public void Origin_OfAnAddress_IsMatchedExactly(string? address, bool mayTalk, bool mayLoad) =>
        Assert.Equal((mayTalk, mayLoad), (PaneOrigin.Owns(address), PaneOrigin.MayNavigateTo(address)));

    [Fact]
    public void Origin_OfOurAddressWithPiecesPutIn_IsAcceptedOnlyIfAParserAgrees()
    {
        var pieces = Gen.OneOf("@", ":", ":444", ".", "/", "//", "\\", "?", "#", "%2F", "\t", "\u00AD", "x", "other.invalid", "İ");
        var edits = Gen.Select(Gen.Int[0, PaneOrigin.Page.Length], pieces).Array[0, 4];
        var accepted = 0;
        edits.Sample(
            all =>
            {
                var address = all.Aggregate(PaneOrigin.Page, (text, edit) => text.Insert(edit.Item1, edit.Item2));
                if (PaneOrigin.MayNavigateTo(address)) Assert.True(PaneOrigin.Owns(address));
                if (!PaneOrigin.Owns(address)) return;
                accepted++;
                Assert.Equal("https://lintel.invalid", new Uri(address).GetLeftPart(UriPartial.Authority));
            },
            seed: "0N0XIzNsQ0O2",
            iter: 5000,
            threads: 1);
        Assert.InRange(accepted, 500, 4500);
    }

    [Fact]
    public void Receive_FromAnotherOrigin_NeverReachesTheHost()
    {
        var bridge = Bridge(Task.FromResult<string?>);
        bridge.Receive("https://other.invalid/", "theirs");
        bridge.Receive(PaneOrigin.Page, "ours");
        Pump(1);
        Assert.Equal(["ours"], sent);
        Assert.Contains("other.invalid", Assert.Single(log));
    }

    [Fact]
    public void Receive_Many_StartsThemInOrderAndWaitsForNone()
    {
        var bridge = Bridge(message => message == "slow" ? new TaskCompletionSource<string?>().Task : Task.FromResult<string?>(message));
        var messages = Enumerable.Range(0, 500).Select(number => $"{number}").ToList();
        foreach (var message in messages.Prepend("slow")) bridge.Receive(PaneOrigin.Page, message);
        Pump(messages.Count);
        Assert.Equal(messages, sent);
    }

    [Fact]
    public void Reply_ToAPageThatHasBeenReloaded_IsDropped()
    {
        var bridge = Bridge(Task.FromResult<string?>);
        bridge.Receive(PaneOrigin.Page, "old page");
        bridge.ForgetPage();
        bridge.Receive(PaneOrigin.Page, "new page");
        Pump(2);
        bridge.Notify("notice");
        Pump(1);
        Assert.Equal(["new page", "notice"], sent);
    }

    public void Dispose() => browserThread.Dispose();

    private PaneBridge Bridge(Func<string, Task<string?>> answer) => new(answer, browserThread.Add, sent.Add, log.Add);

    private void Pump(int count)
    {
        using var patience = new CancellationTokenSource(TimeSpan.FromMinutes(1));
        for (var done = 0; done < count; done++) browserThread.Take(patience.Token)();
    }
}
