using System.IO.Pipes;
using System.Text;
using CsCheck;
using Lintel.Host.Pipe;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Tests;

/// <summary>The listener with small limits, in front of a server whose work the test holds up.</summary>
public sealed class PipeTests : IDisposable
{
    private static readonly TimeSpan Long = TimeSpan.FromMinutes(1);
    private static readonly Appearance English = new(Theme.Light, "en-US");

    private readonly string folder = Directory.CreateTempSubdirectory("lintel-pipe-").FullName;
    private readonly List<IDisposable> opened = [];
    private readonly RpcServer server = new(_ => { });
    private readonly RequestKeys keys = new();
    private readonly HeldThread revit = new();
    private readonly RunningFile launch;
    private readonly List<string> ran = [];

    public PipeTests()
    {
        launch = new RunningFile(folder, folder, "revit", 2025);
        var queue = new RevitQueue(revit, Long, () => { });
        server.AddImmediate("host.status", _ => RpcServer.Nothing);
        server.Add("run.status", request => keys.Status(RequestKeys.KeyOf(request)));
        foreach (var method in new[] { "run.read", "change.rehearse", "change.apply" })
            server.Add(method, request => keys.Once(method, request, cancellation => queue.Run(() => Run(method), cancellation)));

        object Run(string method)
        {
            ran.Add(method);
            return RpcServer.Nothing;
        }
    }

    private string RunningPath => Path.Combine(folder, "running", $"{Environment.ProcessId}.json");

    public void Dispose()
    {
        foreach (var each in opened) each.Dispose();
        Directory.Delete(folder, recursive: true);
    }

    [Fact]
    public void Lines_CutIntoReadsAnywhere_ComeBackWholeOrAsTooLong()
    {
        const int Longest = 40;
        var line = Gen.OneOf("a", "{", "\"", " ", "\r", "ß", "í", "墙", "\u2028", "🏠").Array[0, 30].Select(string.Concat);
        Gen.Select(line.Array[0, 8], Gen.Int[1, 50].Array[1, 9]).Sample(
            (lines, sizes) =>
            {
                var (cutter, taken) = (new LineCutter(Longest), new List<PipeLine>());
                var bytes = Encoding.UTF8.GetBytes(string.Concat(lines.Select(each => each + "\n")) + "unended");
                for (int at = 0, read = 0; at < bytes.Length; at += sizes[read++ % sizes.Length])
                    taken.AddRange(cutter.Take(bytes[at..], Math.Min(sizes[read % sizes.Length], bytes.Length - at)));

                Assert.All(taken, each => Assert.True(each.IsUtf8));
                Assert.Equal(lines.Select(Fitting).Where(each => each?.Trim() != ""), taken.Select(each => Fitting(each.Text)));
            },
            seed: "0N0XIzNsQ0O2",
            iter: 500,
            threads: 1);

        static string? Fitting(string text) => Wire.BytesOf(text) <= Longest ? text : null;
    }

    [Fact]
    public async Task Client_ThatNeverSaysHello_IsHungUpOnAndHearsNothing()
    {
        Listen(new() { ForHello = TimeSpan.FromMilliseconds(100) });
        var silent = await Connect();
        server.Notify("host.changed", RpcServer.Nothing);
        Assert.Null(await silent.Read());
    }

    [Fact]
    public async Task Client_PastTheLimitOfConnections_IsToldSoWhileTheOthersAreServed()
    {
        Listen(new() { Connections = 1 });
        var (first, second) = (await Greeted(), await Connect());
        Assert.Equal(Codes.Busy, (string?)(await second.Ask("pipe.hello", new { launch.Token, client = "Late" }))["code"]);
        Assert.Null(await second.Read());
        Assert.Empty(await first.Ask("host.status", new { }));
    }

    [Fact]
    public async Task Client_ThatReadsNothing_HoldsUpNobodyAndIsDropped()
    {
        var mcp = Listen(new() { UnreadBytes = 1_000_000 });
        var (_, lively) = (await Greeted(), await Greeted());
        for (var sent = 0; sent < 40; sent++)
        {
            server.Notify("host.changed", new { Text = new string('x', 100_000) });
            Assert.NotNull(await lively.Read());
        }

        Assert.True(SpinWait.SpinUntil(() => mcp.Status.Clients.Count == 1, Long));
        Assert.Empty(await lively.Ask("host.status", new { }));
    }

    [Fact]
    public async Task Requests_BehindADialogAndPastTheLimit_AreRefusedWhileStatusAnswers()
    {
        Listen(new() { Unanswered = 1 });
        var client = await Greeted();
        await client.Send("run.read", new { key = "first" });
        Assert.Equal(Codes.Busy, (string?)(await client.Ask("run.read", new { key = "second" }))["code"]);
        Assert.Equal("waiting", (string?)(await client.Ask("run.status", new { key = "first" }))["state"]);
        Assert.Equal("unknown", (string?)(await client.Ask("run.status", new { key = "second" }))["state"]);
    }

    [Fact]
    public async Task Forbid_WhileAClientWaits_CancelsAllButItsApplyUntilItIsLifted()
    {
        var mcp = Listen(new());
        var client = await Greeted();
        foreach (var method in new[] { "run.read", "change.rehearse", "change.apply" }) await client.Send(method, new { key = method });
        await client.Ask("host.status", new { });
        // The card has it before Revit has begun.
        Assert.Equal(3, mcp.Status.Activity!.Running);

        var rule = new Problem("policy-refused", "No MCP.", "Ask IT.");
        mcp.Forbid(rule);
        Assert.Null(await client.Read());
        revit.Release();
        Assert.Equal(["change.apply"], ran);
        Assert.Equal((false, rule, false), (mcp.Status.IsOn, mcp.Status.Forbidden, File.Exists(RunningPath)));
        Assert.Equal(rule, Assert.Throws<ProblemException>(() => mcp.Switch(isOn: true)).Problem);

        mcp.Forbid(null);
        Assert.Empty(await (await Greeted()).Ask("host.status", new { }));
    }

    [Fact]
    public void SelfTest_OfThePipe_Passes() => Assert.Equal(SelfTest.Finding.Passed(), PipeCheck.Run());

    [Theory]
    [InlineData("""{"format": 1, "isOn": true, "showsCard": true}""", true)]
    [InlineData("""{"format": 2, "isOn": true, "showsCard": true}""", false)]
    [InlineData("""{"format": 1, "isOn": "true", "showsCard": true}""", false)]
    [InlineData("""{"format": 1, "isOn": tr""", false)]
    [InlineData("", false)]
    public void Start_WithAStoredSwitch_ListensOnlyIfItPlainlySaysOn(string stored, bool isOn)
    {
        File.WriteAllText(Path.Combine(folder, "mcp.json"), stored);
        Assert.Equal((isOn, isOn), (Start(new()).Status.IsOn, File.Exists(RunningPath)));
    }

    [Fact]
    public void Start_AfterAHostWasKilled_RemovesItsFileButNotWhatElseItNames()
    {
        var (running, bystander) = (Directory.CreateDirectory(Path.Combine(folder, "running")).FullName, Path.Combine(folder, "pipe"));
        File.WriteAllText(bystander, "");
        File.WriteAllText(Path.Combine(running, $"{int.MaxValue - 3}.json"), Wire.Write(new { address = bystander }));
        File.WriteAllText(RunningPath, "{");
        Start(new());
        Assert.Empty(Directory.GetFiles(running));
        Assert.True(File.Exists(bystander));
    }

    [Fact]
    public void Card_ThroughARun_ShowsUntilAWhileAfterItsEnd()
    {
        var (card, book) = (new ActivityCard(), new ActivityBook(() => { }));
        Assert.Null(Face(0));
        var finish = book.Begin("<b>Cursor</b>", new("Count", "计数"));
        Assert.Equal(("MCP · <b>Cursor</b>", "Running · Count"), (Face(1)!.Client, Face(600)!.Tool));
        Assert.NotNull(Face(600, isOn: false));
        Assert.Null(Face(600, showsCard: false));

        book.Begin("Other", new("List", "列出"))(true);
        Assert.Equal("Running · Count", Face(600)!.Tool);
        finish(false);
        book.Begin("<b>Cursor</b>", new("Sum", "求和"))(true);
        Assert.Equal(("Sum", "1 succeeded · 1 failed"), (Face(700)!.Tool, Face(714)!.Counts));
        Assert.Equal("求和", card.FaceAt(TimeSpan.FromSeconds(714), false, English with { Language = "zh-CN" })!.Tool);
        Assert.Null(Face(714, isOn: false));
        Assert.Null(Face(715));
        Assert.NotNull(Face(715, isPointedAt: true));

        CardFace? Face(int second, bool isOn = true, bool showsCard = true, bool isPointedAt = false)
        {
            card.Follow(new(isOn, null, null, showsCard, [], book.Latest), TimeSpan.FromSeconds(second));
            return card.FaceAt(TimeSpan.FromSeconds(second), isPointedAt, English);
        }
    }

    private McpSwitch Start(PipeLimits limits)
    {
        var mcp = new McpSwitch(new("revit", folder, folder, _ => { }) { PipeLimits = limits }, launch, server, keys, TitleOf);
        opened.Add(mcp);
        mcp.Start();
        return mcp;

        static ToolTitle? TitleOf(string method, Input request) => method == "host.status" ? null : new(method, method);
    }

    private McpSwitch Listen(PipeLimits limits)
    {
        var mcp = Start(limits);
        mcp.Switch(isOn: true);
        return mcp;
    }

    private async Task<Client> Connect()
    {
        var address = (string)Wire.Parse(await File.ReadAllTextAsync(RunningPath))["address"]!;
        // Outside Windows, a full path names a Unix socket.
        var pipe = new NamedPipeClientStream(".", address.Split('\\')[^1], PipeDirection.InOut, PipeOptions.Asynchronous);
        opened.Add(pipe);
        await pipe.ConnectAsync(Long, CancellationToken.None);
        return new Client(new StreamReader(pipe));
    }

    private async Task<Client> Greeted()
    {
        var client = await Connect();
        Assert.Equal(launch.Instance, (string?)(await client.Ask("pipe.hello", new { launch.Token, client = "Test" }))["instance"]);
        return client;
    }

    private sealed record Client(StreamReader Reader)
    {
        public Task<string?> Read() => Reader.ReadLineAsync().WaitAsync(Long);

        public ValueTask Send(string method, object given) => Reader.BaseStream.WriteAsync(
            Encoding.UTF8.GetBytes(Wire.Write(new { jsonrpc = "2.0", id = 1, method, @params = given }) + "\n"));

        /// <summary>The result, or the problem.</summary>
        public async Task<JToken> Ask(string method, object given)
        {
            await Send(method, given);
            var reply = Wire.Parse((await Read())!);
            return reply["result"] ?? reply["error"]!["data"]!;
        }
    }
}
