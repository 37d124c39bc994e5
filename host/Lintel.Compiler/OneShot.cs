using System.Text.Encodings.Web;
using System.Text.Json;
using System.Text.Json.Serialization;
using Lintel.Compiler.Catalog;
using Lintel.Compiler.Examples;

namespace Lintel.Compiler;

/// <summary>
/// Long work, in a process of its own so that no script waits behind it. The request is one line, <c>{job, output}</c>.
/// The result goes to the file <c>output</c>, and the reply says only whether there was a <c>failure</c>.
/// </summary>
internal static class OneShot
{
    private static readonly JsonSerializerOptions Compact = new(JsonSerializerOptions.Web)
    {
        DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingDefault,
        Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping,
    };

    public static string Answer(string kind, string line)
    {
        try
        {
            var order = JsonSerializer.Deserialize<Order>(line, Compact) ?? throw new JsonException();
            var result = kind switch
            {
                "metadata" => order.Job.Deserialize<MetadataJob>(Compact)!.Run(),
                "tools" => order.Job.Deserialize<ToolsJob>(Compact)!.Run(),
                "listing" => order.Job.Deserialize<ListingJob>(Compact)!.Run(),
                "folder" => order.Job.Deserialize<FolderJob>(Compact)!.Run(),
                _ => throw new ArgumentException($"There is no job \"{kind}\"."),
            };
            using var output = File.Create(order.Output);
            JsonSerializer.Serialize(output, result, Compact);
            return "{}";
        }
        catch (Exception error)
        {
            var isFileFault = error is InvalidDataException or IOException or UnauthorizedAccessException;
            return JsonSerializer.Serialize(new { Failure = error.Message, isFileFault }, JsonSerializerOptions.Web);
        }
    }

    private sealed record Order(JsonElement Job, string Output);
}
