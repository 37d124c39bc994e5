using System.Text;
using Lintel.Host.Rpc;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Policy;

/// <summary>A place where a policy may lie.</summary>
/// <param name="Path">The file's full path.</param>
/// <param name="IsMember">Whether the user is in a group that the file names.</param>
/// <param name="MustExist">Somebody has named it, so its absence is a fault.</param>
internal sealed record PolicyFile(string Path, Func<string, bool> IsMember, bool MustExist = false)
{
    public const int MostBytes = 200_000;

    /// <summary>
    /// Windows works out ProgramData from the process's environment, which is the user's to change. So the folder on the system's
    /// own drive is read as well, and where the two differ, both hold.
    /// </summary>
    public static IReadOnlyList<PolicyFile> OfMachine()
    {
        if (Environment.OSVersion.Platform != PlatformID.Win32NT) return [new("/etc/lintel/policy.json", _ => false)];
        string[] folders =
        [
            System.IO.Path.Combine(System.IO.Path.GetPathRoot(Environment.SystemDirectory)!, "ProgramData"),
            Environment.GetFolderPath(Environment.SpecialFolder.CommonApplicationData),
        ];
        return
        [
            .. folders.Where(folder => folder.Length > 0).Distinct(StringComparer.OrdinalIgnoreCase)
                .Select(folder => new PolicyFile(System.IO.Path.Combine(folder, "Lintel", "policy.json"), WindowsGroups.Has)),
        ];
    }

    /// <summary>Comments and a comma after the last item pass. A key that stands twice does not, since one would be ignored.</summary>
    public static Input Parse(string text)
    {
        if (string.IsNullOrWhiteSpace(text)) throw Fault("It is empty.");
        try
        {
            using var reader = Wire.ReaderOf(text, Wire.MaxDepth);
            var settings = new JsonLoadSettings { DuplicatePropertyNameHandling = DuplicatePropertyNameHandling.Error };
            var value = JToken.ReadFrom(reader, settings);
            while (reader.Read())
            {
                if (reader.TokenType != JsonToken.Comment) throw new JsonReaderException("There is more text after the end.");
            }

            return new Input(value, "", Codes.PolicyUnreadable);
        }
        catch (JsonException error)
        {
            throw Fault($"It is not JSON: {error.Message}{(error.Message.Contains("escape") ? " Write each \\ as \\\\." : "")}");
        }
    }

    /// <summary>Null only if there is certainly no file. <c>File.Exists</c> would say the same of one that may not be read.</summary>
    public string? Text()
    {
        // Notepad adds .txt, and Explorer hides that it has.
        var text = TextAt(Path) ?? TextAt($"{Path}.txt");
        return text is null && MustExist ? throw Fault("There is no such file.") : text;
    }

    private static string? TextAt(string path)
    {
        // What does not exist has every attribute, as -1.
        var attributes = new FileInfo(path).Attributes;
        if ((int)attributes == -1) return null;
        if (attributes.HasFlag(FileAttributes.Directory)) throw Fault("It is a folder.");
        using var bytes = new BinaryReader(Api.SharedFiles.Open(path));
        var read = bytes.ReadBytes(MostBytes + 1);
        if (read.Length > MostBytes) throw Fault($"It is longer than {MostBytes} bytes.");
        using var reader = new StreamReader(new MemoryStream(read), Encoding.UTF8);
        var text = reader.ReadToEnd();
        // A name in another encoding would silently be no group or folder. A NUL would end the JSON early.
        return text.IndexOfAny(['\uFFFD', '\0']) < 0 ? text : throw Fault("It is not text in UTF-8, or in UTF-16 with its mark.");
    }

    private static ProblemException Fault(string message) => new(Codes.PolicyUnreadable, message, "");
}
