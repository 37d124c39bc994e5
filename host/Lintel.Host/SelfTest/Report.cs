using System.Reflection;
using System.Runtime.InteropServices;
using Autodesk.Revit.ApplicationServices;
using Lintel.Host.Rpc;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.SelfTest;

/// <summary>The self-test as plain text, with what failed first, for a maintainer who has nothing else to go on.</summary>
internal static class Report
{
    private static readonly CheckOutcome[] Order = [CheckOutcome.Failed, CheckOutcome.Noted, CheckOutcome.Skipped, CheckOutcome.Passed];

    public static string Text(IReadOnlyList<CheckResult> results, HostOptions options, Application application, TimeSpan taken)
    {
        var by = results.ToLookup(result => result.Outcome);
        IEnumerable<string> lines =
        [
            "Lintel self-test",
            string.Join(", ", Order.Select(outcome => $"{by[outcome].Count()} {outcome.ToString().ToLowerInvariant()}")),
            "",
            FormattableString.Invariant($"Time:    {DateTime.UtcNow:yyyy-MM-dd HH:mm:ss} UTC, taking {taken.TotalSeconds:0} s"),
            $"Lintel:  {Release(options.ToolsFolder)}, commit {Commit()}",
            $"Revit:   {application.VersionName}, build {application.VersionBuild}, {application.Language}",
            $"Runtime: {RuntimeInformation.FrameworkDescription}",
            $"System:  {RuntimeInformation.OSDescription}, culture \"{System.Globalization.CultureInfo.CurrentCulture.Name}\"",
            .. Order.Where(by.Contains).SelectMany(outcome => Section(outcome.ToString(), by[outcome].SelectMany(Lines))),
            .. Section("The end of the log (it may name your files and models)", Split(Tail(options))),
        ];
        return string.Join(Environment.NewLine, lines) + Environment.NewLine;
    }

    /// <summary>The assemblies carry the SDK's default version, so it is read from the bundle that the tools lie in.</summary>
    private static string Release(string toolsFolder)
    {
        var path = Path.Combine(toolsFolder, "..", "bundle.json");
        try
        {
            return File.Exists(path) ? $"{(Wire.Parse(File.ReadAllText(path)) as JObject)?["version"]}" : "not from a bundle";
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException or JsonException)
        {
            return $"bundle.json could not be read ({error.Message})";
        }
    }

    private static string Commit() =>
        typeof(Report).Assembly.GetCustomAttribute<AssemblyInformationalVersionAttribute>()?.InformationalVersion.Split('+')
            .ElementAtOrDefault(1) ?? "unknown";

    private static string Tail(HostOptions options)
    {
        try
        {
            return options.LogTail?.Invoke() is { Length: > 0 } tail ? tail : "It is empty.";
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            return $"It could not be read: {error.Message}";
        }
    }

    private static IEnumerable<string> Section(string heading, IEnumerable<string> lines) => ["", $"== {heading} ==", .. lines];

    private static IEnumerable<string> Lines(CheckResult result) =>
        [$"{result.Group}: {result.Name}", .. Split(result.Detail).Select(line => $"    {line}")];

    private static string[] Split(string text) => text.Split(['\r', '\n'], StringSplitOptions.RemoveEmptyEntries);
}
