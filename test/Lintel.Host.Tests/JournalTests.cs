using CsCheck;
using Lintel.Host.Journaling;

namespace Lintel.Host.Tests;

public sealed class JournalTests : IDisposable
{
    private readonly string folder = Directory.CreateTempSubdirectory("lintel-journal-").FullName;

    public void Dispose() => Directory.Delete(folder, recursive: true);

    [Fact]
    public void Append_PastTheSizeLimit_DropsTheOldestEntriesOnly()
    {
        var writer = new JournalWriter(folder, new Retention(Bytes: 2000, BytesInFile: 500), Assert.Fail);
        var index = new JournalIndex(folder, Assert.Fail);
        List<int> held = [];
        for (var number = 0; number < 40; number++)
        {
            var line = new Line(Line.Page, $"turn.{number}", Line.Now(), "House", $"{number}", Outcomes.Answered);
            writer.Append(line.With(new { }, new Secrets()));
            held = [.. Wire.AsSent(index.Search([], null, 0, 100))["items"]!.Select(run => (int)run["request"]!)];
        }

        Assert.InRange(new DirectoryInfo(folder).GetFiles("*", SearchOption.AllDirectories).Sum(file => file.Length), 1400, 2700);
        Assert.InRange(held.Count, 10, 25);
        Assert.Equal(Enumerable.Range(40 - held.Count, held.Count).Reverse(), held);
    }

    [Fact]
    public void Join_WhateverPagesClaim_KeepsEachFactInExactlyOneRun()
    {
        var lines = Gen.Select(Gen.Bool, Gen.Int[0, 3], Gen.Int[0, 4], Gen.Int[0, 4].Array[0, 2]).Array[0, 20];
        lines.Sample(
            written =>
            {
                var joined = new JoinedRuns();
                foreach (var (isFact, id, ticket, broken) in written)
                {
                    var line = isFact
                        ? new Line(Line.Host, $"{id}", Line.Now(), "House", "", Outcomes.Failed) { Words = $"fact{id}" }
                        : new Line(Line.Page, $"turn.{id}", Line.Now(), "House", "", Outcomes.Answered);
                    line = line with { Ticket = $"{ticket}", Broken = [.. broken.Select(each => $"{each}")] };
                    joined.Add(new Filed(line, new JournalFile("", joined.Add, Assert.Fail), 0, 0));
                }

                foreach (var (isFact, id, _, _) in written)
                    Assert.Single(joined.Runs, run => isFact ? run.Mentions($"fact{id}") : run.Id == $"turn.{id}");
            },
            seed: "0N0XIzNsQ0O2",
            threads: 1);
    }

    [Fact]
    public void Retention_AsShipped_IsWhatTheManualStates() => Assert.Equal(new Retention(730, 300_000_000, 4_000_000), new Retention());

    [Theory]
    [InlineData("a.jsonl", 731, false)]
    [InlineData("a.jsonl", 729, true)]
    [InlineData("first-format.json", 2000, true)]
    public void Append_BesideAnOldFile_KeepsItForTwoYears(string name, int days, bool isKept)
    {
        var path = Path.Combine(folder, name);
        File.WriteAllText(path, "{}\n");
        File.SetLastWriteTimeUtc(path, DateTime.UtcNow.AddDays(-days));
        new JournalWriter(folder, new Retention(), Assert.Fail).Append("{}\n");
        Assert.Equal(isKept, File.Exists(path));
    }
}
