using System.Security.Cryptography;
using Autodesk.Revit.DB;
using Lintel.Host.Rpc;
using Lintel.Scripting;

namespace Lintel.Host.Changes;

/// <summary>
/// The same for two runs that left the same model and warnings, whatever ids the new elements got.
/// It takes one snapshot at a time, so that an apply need not hold them all.
/// </summary>
internal static class Fingerprint
{
    /// <param name="touched">In the order of their ids, with no snapshot for what is gone.</param>
    /// <param name="added">Those that are new.</param>
    /// <param name="warnings">Revit's messages.</param>
    public static string Of(IEnumerable<(ElementId Id, Snapshot? After)> touched, ISet<ElementId> added, IEnumerable<string> warnings)
    {
        using var whole = IncrementalHash.CreateHash(HashAlgorithmName.SHA256);
        using var bytes = new MemoryStream();
        using var writer = new BinaryWriter(bytes, new System.Text.UTF8Encoding());
        var unordered = warnings.Distinct().ToList();
        foreach (var (id, after) in touched)
        {
            bytes.SetLength(0);
            var isNew = added.Contains(id);
            if (!isNew) writer.Write(id.ToNumber());
            Write(writer, after);
            if (isNew) unordered.Add(Hashes.Of(bytes.ToArray()));
            else whole.AppendData(bytes.GetBuffer(), 0, (int)bytes.Length);
        }

        unordered.Sort(StringComparer.Ordinal);
        return Convert.ToBase64String(whole.GetHashAndReset()) + Hashes.Of(string.Join("\n", unordered));
    }

    // Each list starts with its length, so that no two snapshots give the same bytes.
    private static void Write(BinaryWriter writer, Snapshot? snapshot)
    {
        writer.Write(snapshot?.Values.Length ?? -1);
        if (snapshot is null) return;
        foreach (var (field, value) in snapshot.Values)
        {
            writer.Write(field.Key);
            writer.Write((byte)value.Kind);
            if (value.Kind == ValueKind.Text) writer.Write(value.ToString());
            else writer.Write(value.Number);
        }

        writer.Write(snapshot.Category ?? "");
        writer.Write(snapshot.Solid?.Signature ?? "");
        Write(writer, snapshot.Anchors);
        Write(writer, snapshot.Shape?.Loops);
        Write(writer, snapshot.Shape?.Lines);
    }

    private static void Write(BinaryWriter writer, double[][][]? paths)
    {
        writer.Write(paths?.Length ?? -1);
        foreach (var path in paths ?? []) Write(writer, path);
    }

    private static void Write(BinaryWriter writer, double[][] points)
    {
        writer.Write(points.Length);
        foreach (var point in points)
        {
            foreach (var coordinate in point) writer.Write(coordinate);
        }
    }
}
