using Lintel.Host.Model;
using Lintel.Host.Rpc;

namespace Lintel.Host.Methods;

/// <summary>Runs work on Revit's thread, if by then the document that the request names is still the active one.</summary>
internal sealed class ActiveModel(RevitQueue queue, OpenDocuments documents)
{
    public Task<T> Run<T>(Input request, Func<OpenDocument, T> work, CancellationToken cancellation = default)
    {
        var token = request["document"].Text();
        return queue.Run(() => work(documents.Named(token)), cancellation);
    }
}
