#include "reading/pdf/pdf_objects.h"

#include "base/limits.h"
#include "base/tr.h"

#include <qpdf/BufferInputSource.hh>
#include <qpdf/Pipeline.hh>
#include <qpdf/QPDFTokenizer.hh>

namespace cursus::reading {
namespace {

class LimitedSink : public ::Pipeline
{
public:
    explicit LimitedSink(qint64 room)
        : ::Pipeline("text", nullptr)
        , m_room(room)
    {
    }

    void write(const unsigned char *bytes, size_t length) override
    {
        data.append(reinterpret_cast<const char *>(bytes), length);
        // libqpdf catches this, and gives up on the stream.
        if (std::ssize(data) > m_room)
            throw std::length_error("too much");
    }
    void finish() override {}

    std::string data;

private:
    qint64 m_room;
};

/// Collects operands, which may be arrays and dictionaries, from tokens.
class OperandStack
{
public:
    void add(const QPDFTokenizer::Token &token);
    PdfObjects take() { return std::exchange(m_open, {{}}).front(); }

private:
    void close(bool isDictionary);

    std::vector<PdfObjects> m_open{{}};
};

void OperandStack::add(const QPDFTokenizer::Token &token)
{
    constexpr size_t mostOperands = 100'000;
    if (m_open.back().size() > mostOperands || m_open.size() > limits::nesting)
        return;
    switch (token.getType()) {
    case QPDFTokenizer::tt_array_open:
    case QPDFTokenizer::tt_dict_open:
        m_open.emplace_back();
        break;
    case QPDFTokenizer::tt_array_close:
    case QPDFTokenizer::tt_dict_close:
        close(token.getType() == QPDFTokenizer::tt_dict_close);
        break;
    case QPDFTokenizer::tt_integer:
    case QPDFTokenizer::tt_real:
        m_open.back().push_back(PdfObject::newReal(token.getValue()));
        break;
    case QPDFTokenizer::tt_name:
        m_open.back().push_back(PdfObject::newName(token.getValue()));
        break;
    case QPDFTokenizer::tt_string:
        m_open.back().push_back(PdfObject::newString(token.getValue()));
        break;
    default:
        m_open.back().push_back(PdfObject::newNull());
    }
}

void OperandStack::close(bool isDictionary)
{
    if (m_open.size() < 2)
        return;
    const PdfObjects items = std::move(m_open.back());
    m_open.pop_back();
    std::map<std::string, PdfObject> members;
    for (size_t i = 0; isDictionary && i + 1 < items.size(); i += 2) {
        if (items[i].isName())
            members[items[i].getName()] = items[i + 1];
    }
    m_open.back().push_back(isDictionary ? PdfObject::newDictionary(members)
                                         : PdfObject::newArray(items));
}

} // namespace

PdfObject memberOf(const PdfObject &object, const std::string &key)
{
    const PdfObject dictionary = object.isStream() ? object.getDict() : object;
    return dictionary.isDictionary() ? dictionary.getKey(key) : PdfObject::newNull();
}

PdfObjects itemsOf(const PdfObject &object)
{
    return object.isArray() ? object.getArrayAsVector() : PdfObjects();
}

double numberOf(const PdfObject &object, double fallback)
{
    constexpr double largest = 1e6;
    if (object.isInteger())
        return std::clamp(double(object.getIntValue()), -largest, largest);
    if (!object.isReal())
        return fallback;
    // Not libqpdf's conversion, which follows the locale's decimal sign.
    return std::clamp(QByteArray::fromStdString(object.getRealValue()).toDouble(), -largest,
                      largest);
}

QString nameOf(const PdfObject &object)
{
    return object.isName() ? QString::fromStdString(object.getName()).mid(1) : QString();
}

std::string stringOf(const PdfObject &object)
{
    return object.isString() ? object.getStringValue() : std::string();
}

std::string PdfStreams::dataOf(PdfObject stream)
{
    if (!stream.isStream())
        return {};
    LimitedSink sink(limits::fileBytes - m_spent);
    bool isFiltered = false;
    try {
        stream.pipeStreamData(&sink, &isFiltered, 0, qpdf_dl_specialized, true);
    } catch (const std::length_error &) {
        isFiltered = false;
    }
    spend(std::ssize(sink.data));
    return isFiltered ? std::move(sink.data) : std::string();
}

void PdfStreams::forEachOperation(const std::string &data, const Operation &run)
{
    // Each time that a form is drawn counts.
    spend(std::ssize(data));
    const auto input = std::make_shared<BufferInputSource>("content", data);
    QPDFTokenizer tokenizer;
    tokenizer.allowEOF();
    OperandStack operands;
    while (true) {
        const QPDFTokenizer::Token token = tokenizer.readToken(input, "content", true);
        if (token.getType() == QPDFTokenizer::tt_eof)
            return;
        if (token.getType() != QPDFTokenizer::tt_word) {
            operands.add(token);
            continue;
        }
        run(token.getValue(), operands.take());
        if (token.getValue() == "ID") {
            // One space, and then a picture's bytes.
            char space = 0;
            input->read(&space, 1);
            tokenizer.expectInlineImage(input);
        }
    }
}

void PdfStreams::spend(qint64 bytes)
{
    m_spent += bytes;
    if (m_spent > limits::fileBytes) {
        throw PdfLimit{Tr::tr("the PDF’s pages and fonts unpack to too much: the limit is %1 MiB")
                           .arg(limits::fileBytes / limits::mebibyte)};
    }
}

} // namespace cursus::reading
