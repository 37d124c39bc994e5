using Lintel.Host.Rpc;
using Newtonsoft.Json;

namespace Lintel.Host.Api;

/// <param name="Bytes">Unknown for metadata that has not been made yet.</param>
[JsonObject(ItemNullValueHandling = NullValueHandling.Ignore)]
internal sealed record ApiFile(string Name, string Kind, long? Bytes);

/// <summary>What a catalog is built from: the assemblies' metadata and the XML files.</summary>
internal sealed class ApiFiles(ApiSource source, ApiCache cache, CompilerJobs jobs)
{
    private const string Metadata = "metadata.json";

    private string MetadataKey => $"metadata {Fingerprint()} {jobs.Version}";

    /// <summary>Of the contents alone, so that it is the same on every machine with this Revit.</summary>
    public string Fingerprint()
    {
        string[] files = [.. source.Assemblies, .. source.Docs];
        var key = $"fingerprint {string.Join("\n", files.Select(path => $"{path} {SharedFiles.Stamp(path)}"))}";
        var cached = cache.Get(key, draft => File.WriteAllText(draft, Hashes.Of(string.Join(" ", files.Select(SharedFiles.Hash)))));
        return File.ReadAllText(cached);
    }

    public IReadOnlyList<ApiFile> List() =>
    [
        new(Metadata, "metadata", jobs.IsInstalled && cache.Find(MetadataKey) is { } made ? new FileInfo(made).Length : null),
        .. source.Docs.Select(path => new ApiFile(Path.GetFileName(path), "docs", SharedFiles.Length(path))),
    ];

    /// <summary>The path of the listed file of that name. It blocks while the metadata is made.</summary>
    public string? Locate(string name) => name == Metadata
        ? cache.Get(MetadataKey, draft => jobs.Run("metadata", new { api = source.Assemblies }, draft))
        : source.Docs.FirstOrDefault(path => Path.GetFileName(path) == name);
}
