using Lintel.Host.Diagnostics;
using Lintel.Host.Pane;

namespace Lintel.Host.Tests;

/// <summary>The log and the browser's profiles, which must never fill a disk.</summary>
public sealed class AddinFolderTests : IDisposable
{
    private readonly string folder = Directory.CreateTempSubdirectory("lintel-Иван-").FullName;

    [Fact]
    public void Log_PastItsSize_KeepsTheNewestInTwoFiles()
    {
        var log = new RotatingLog(Path.Combine(folder, "Logs"), "lintel", mostBytes: 1000);
        for (var entry = 1; entry <= 200; entry++) log.Write($"墙 {entry}");

        string[] files = [Path.Combine(folder, "Logs", "lintel.old.log"), log.File];
        Assert.Equal(files.Order(), Directory.GetFiles(Path.Combine(folder, "Logs")).Order());
        Assert.All(files, file => Assert.InRange(new FileInfo(file).Length, 1, 1000));
        var kept = files.SelectMany(File.ReadLines).Select(line => line[line.IndexOf('墙')..]).ToList();
        Assert.Equal(Enumerable.Range(201 - kept.Count, kept.Count).Select(entry => $"墙 {entry}"), kept);
        Assert.True(kept.Count > 20);
        Assert.Equal(kept[1..], log.Tail(kept.Count - 1).Split(Environment.NewLine).Select(line => line[line.IndexOf('墙')..]));
    }

    [Fact]
    public void Log_OfALongTextWithLines_IsOneShortEntry()
    {
        var log = new RotatingLog(folder, "lintel");
        log.Write($"Failed\r\n2026-01-01 00:00:00.000 +00:00 Not an entry\n{new string('x', 5_000_000)}");
        Assert.Single(File.ReadLines(log.File), line => !line.StartsWith(' '));
        Assert.InRange(new FileInfo(log.File).Length, 8000, 9000);
    }

    [Fact]
    public void Log_FromManyThreads_LosesNothing()
    {
        var log = new RotatingLog(folder, "lintel");
        Parallel.For(0, 300, entry => log.Write($"{entry}"));
        Assert.Equal(300, File.ReadLines(log.File).Select(line => line.Split(' ')[^1]).Distinct().Count());
    }

    [Fact]
    public void Log_ThatCannotBeWritten_DropsTheEntryAndGoesOn()
    {
        var blocked = Path.Combine(folder, "Logs");
        File.WriteAllText(blocked, "A file where the folder should be");
        var log = new RotatingLog(blocked, "lintel");
        log.Write("Lost");
        File.Delete(blocked);
        log.Write("Kept");
        Assert.EndsWith(" Kept", Assert.Single(File.ReadLines(log.File)));
    }

    [Fact]
    public void RemoveAbandoned_TakesOnlyTheFoldersOfEndedRevits()
    {
        string[] kept = ["2024", $"2024-{Environment.ProcessId}", "2024-copy", "2025-2000000000"];
        foreach (var name in kept.Append("2024-2000000000")) Directory.CreateDirectory(Path.Combine(folder, name, "EBWebView"));
        new BrowserFolders(folder, 2024, Environment.ProcessId).RemoveAbandoned();
        Assert.Equal(kept.Order(), Directory.GetDirectories(folder).Select(Path.GetFileName).Order());
    }

    public void Dispose() => Directory.Delete(folder, recursive: true);
}
