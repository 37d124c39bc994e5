using System.Globalization;
using Lintel.Host.Api;
using Lintel.Host.Data;
using Lintel.Host.Sharing;

namespace Lintel.Host.Documents;

internal sealed record OfficeDocument(string Id, string Folder, string Path, string Format, long Bytes, DateTime Written)
{
    public string Stamp => Written.ToString("yyyy-MM-ddTHH:mm:ss.fffZ", CultureInfo.InvariantCulture);
}

/// <summary>The documents that an office's folder held when it was read.</summary>
internal sealed record OfficeFolder(IReadOnlyList<OfficeDocument> Documents, string? Fault = null) : IFarReading<OfficeFolder>
{
    private const int Deepest = 3;
    private const int MostDocuments = 500;
    private const int MostEntries = 20_000;

    /// <summary>Never throws. A file whose length and time are as <paramref name="before"/> is not hashed again.</summary>
    public static OfficeFolder Read(string path, OfficeFolder before)
    {
        var (found, known) = (new List<OfficeDocument>(), before.Documents.ToDictionary(document => document.Path));
        var (fault, entriesLeft) = (TeamFolder.FaultOf(path), MostEntries);
        if (fault is null) Try(() => Gather(new(path), 0));
        return new([.. found.Take(MostDocuments)], IsFull() ? "The folder holds too much, so only part of it was read." : fault);

        bool IsFull() => entriesLeft < 0 || found.Count > MostDocuments;

        void Gather(DirectoryInfo folder, int depth)
        {
            var entries = folder.EnumerateFileSystemInfos().Take(entriesLeft + 1)
                .OrderBy(each => each.Name, StringComparer.Ordinal).ToList();
            entriesLeft -= entries.Count;
            // Word keeps a ~$ file beside each open one.
            foreach (var entry in entries.Where(entry => entry.Name[0] is not ('.' or '~')).TakeWhile(_ => !IsFull()))
            {
                if (entry is FileInfo file) Try(() => Add(file));
                else if (depth < Deepest) Try(() => Gather((DirectoryInfo)entry, depth + 1));
            }
        }

        void Add(FileInfo file)
        {
            var (ending, written) = (file.Extension.TrimStart('.').ToLowerInvariant(), file.LastWriteTimeUtc);
            if (DocumentShelf.Endings.FirstOrDefault(each => each.Value == ending).Key is not { } format || file.Length == 0) return;
            if (file.Length > DocumentMethods.MostBytes) throw new IOException($"{file.Name} is longer than 100 MB.");
            found.Add(known.TryGetValue(file.FullName, out var same) && (same.Bytes, same.Written) == (file.Length, written)
                ? same
                : new(SharedFiles.Hash(file.FullName).Substring(0, 32), path, file.FullName, format, file.Length, written));
        }

        void Try(Action read)
        {
            try
            {
                read();
            }
            catch (SystemException error)
            {
                fault ??= error.Message;
            }
        }
    }

    public OfficeFolder Failing(string fault) => this with { Fault = fault };

    public OfficeFolder After(OfficeFolder last) =>
        this is { Fault: not null, Documents.Count: 0 } ? this with { Documents = last.Documents } : this;

    public bool IsSameAs(OfficeFolder other) => Fault == other.Fault && Documents.SequenceEqual(other.Documents);
}
