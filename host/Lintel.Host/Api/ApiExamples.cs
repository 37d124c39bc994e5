using Lintel.Compiling;
using Lintel.Host.Rpc;
using Lintel.Host.Tools;
using Lintel.Scripting;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Api;

/// <param name="Problems">What was left out, each with a <c>path</c> and a <c>message</c>.</param>
/// <param name="Fingerprint">Changes whenever the examples do.</param>
internal sealed record ExampleList(IReadOnlyList<JToken> Examples, IReadOnlyList<object> Problems, string Fingerprint);

/// <summary>Gathers the examples of the tools and of the user's folders. The compiler cuts them, and each part is cached.</summary>
internal sealed class ApiExamples(ApiSource source, ApiFiles files, ToolStore tools, ApiCache cache, CompilerJobs jobs, int runningYear)
{
    private volatile Tuple<IReadOnlyList<string>, ExampleList>? last;

    /// <param name="mayReuse">For a later page, which must continue the list that the first page began.</param>
    public ExampleList Gather(IReadOnlyList<string> folders, bool mayReuse)
    {
        if (mayReuse && last is { } known && known.Item1.SequenceEqual(folders)) return known.Item2;
        var parts = new List<string> { FromTools() };
        var refusals = new List<object>();
        foreach (var folder in folders.Distinct())
        {
            try
            {
                parts.Add(FromFolder(folder));
            }
            catch (Exception error) when (error is ProblemException or CompilerUnavailableException)
            {
                refusals.Add(new { Path = folder, Message = Problem.Clip(error.Message) });
            }
        }

        JToken[] read = [.. parts.Select(Wire.Parse)];
        var list = new ExampleList(
            [.. read.SelectMany(part => part["examples"]!)],
            [.. refusals, .. read.SelectMany(part => part["problems"]!)],
            Hashes.Of(string.Concat(parts.Select(Hashes.Of))));
        last = Tuple.Create(folders, list);
        return list;
    }

    private string FromTools()
    {
        var scripts = tools.Scan().Tools.Select(each => new
        {
            each.Tool.Name,
            Source = each.Origin == ToolStore.BuiltIn ? "tool" : "own-tool",
            each.Tool.Summary,
            each.Tool.Source.Body,
            Parameters = each.Tool.Source.Parameters.Select(parameter => new { parameter.Name, Type = parameter.CSharpType }),
        });
        var library = typeof(ScriptContext).Assembly;
        return Cut("tools", new
        {
            Api = source.Assemblies,
            References = new ApiSource(null, runningYear).Assemblies.Append(library.Location),
            Library = library.ManifestModule.ModuleVersionId,
            Symbols = RevitYears.Symbols(runningYear),
            Tools = scripts.ToList(),
        });
    }

    private string FromFolder(string folder)
    {
        var listing = cache.WithDraft(draft =>
        {
            jobs.Run("listing", new { folder }, draft);
            return File.ReadAllText(draft);
        });
        return Cut("folder", new { Api = source.Assemblies, Symbols = RevitYears.Symbols(source.Year), Listing = Wire.Parse(listing) });
    }

    private string Cut(string kind, object job)
    {
        var key = $"{kind} {files.Fingerprint()} {jobs.Version} {PlainJson.Write(job)}";
        using var reader = new StreamReader(SharedFiles.Open(cache.Get(key, draft => jobs.Run(kind, job, draft))));
        return reader.ReadToEnd();
    }
}
