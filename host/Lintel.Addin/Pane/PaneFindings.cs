using System.IO;
using Lintel.Host.Pane;
using Lintel.Host.Rpc;

namespace Lintel.Addin.Pane;

/// <summary>What the pane has learnt about this Revit. The self-test holds the browser's thread, so it cannot ask for itself.</summary>
internal sealed class PaneFindings
{
    /// <summary>How often Revit has asked for the pane's content.</summary>
    public int Frames { get; set; }

    /// <summary>How many parent windows that content was shown in.</summary>
    public int Windows { get; set; }

    public string? WindowClass { get; private set; }

    /// <summary>How the mapped folder is served.</summary>
    public string? Serving { get; private set; }

    public async Task Examine(Browser browser)
    {
        if (Serving is not null) return;
        try
        {
            WindowClass = browser.WindowClass;
            string[] kinds = ["*.js", "*.wasm"];
            var files = kinds
                .SelectMany(kind => Directory.EnumerateFiles(Installation.Web, kind, SearchOption.AllDirectories).Take(1))
                .Select(file => PaneOrigin.Root + file.Substring(Installation.Web.Length + 1).Replace('\\', '/'));
            var reply = await browser.Evaluate($$"""
                Promise.all({{Wire.Write(files)}}.map((file) => fetch(file).then(
                  (reply) => (reply.body?.cancel(), `${file}: ${reply.status}, ${reply.headers.get('content-type')}`),
                  (error) => `${file}: ${error}`,
                ))).then((lines) => [...lines, `crossOriginIsolated: ${crossOriginIsolated}`].join('; '))
                """);
            Serving = (string?)Wire.Parse(reply).SelectToken("result.value") ?? reply;
        }
        catch (Exception error)
        {
            Serving = $"The page could not be asked: {error.Message}";
        }
    }
}
