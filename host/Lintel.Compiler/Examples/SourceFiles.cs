using System.Text;

namespace Lintel.Compiler.Examples;

/// <summary>Reads text as editors save it.</summary>
internal static class SourceFiles
{
    /// <summary>What old files are in: Windows' own code page, such as GBK in China.</summary>
    private static readonly Encoding Legacy =
        CodePagesEncodingProvider.Instance.GetEncoding(0) ?? CodePagesEncodingProvider.Instance.GetEncoding(1252)!;

    /// <summary>An editor may have it open.</summary>
    public static FileStream Open(string path) => new(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete);

    public static string Read(string path)
    {
        using var bytes = new MemoryStream();
        using (var file = Open(path)) file.CopyTo(bytes);
        var guess = bytes.GetBuffer().AsSpan(0, (int)bytes.Length) switch
        {
            [not 0, 0, ..] => Encoding.Unicode,
            [0, not 0, ..] => Encoding.BigEndianUnicode,
            var all => System.Text.Unicode.Utf8.IsValid(all) ? Encoding.UTF8 : Legacy,
        };
        bytes.Position = 0;
        return new StreamReader(bytes, guess, detectEncodingFromByteOrderMarks: true).ReadToEnd();
    }
}
